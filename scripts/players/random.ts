// Chance for simulated players, soaks and tests. No game draws on it.

/**
 * Numbers from 0 up to 1: a counter, scrambled by two rounds of multiplying.
 * Each seed starts 16,384 draws after the one before, and only its low 18 bits count.
 */
export function seededRandom(seed: number): () => number {
  let counter = seed << 14;
  const scramble = (bits: number): number => Math.imul(bits ^ bits >>> 16, 0x45d9f3b);
  return () => {
    const bits = scramble(scramble(++counter));
    return ((bits ^ bits >>> 16) >>> 0) / 2 ** 32;
  };
}

/** Seeded choices. */
export class Dice {
  /** From 0 up to 1. */
  readonly fraction: () => number;

  constructor(seed: number) {
    this.fraction = seededRandom(seed);
  }

  /** A whole number, with both ends included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  oneIn(count: number): boolean {
    return this.between(1, count) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)];
  }

  /** A draw from the standard normal distribution (Box–Muller). */
  normal(): number {
    return Math.sqrt(-2 * Math.log(1 - this.fraction())) * Math.cos(2 * Math.PI * this.fraction());
  }
}
