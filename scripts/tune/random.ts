/** Numbers from 0 up to 1: a counter, scrambled by two rounds of multiplying. */
export function randomFrom(seed: number): () => number {
  let counter = seed << 14;
  const scramble = (bits: number): number => Math.imul(bits ^ bits >>> 16, 0x45d9f3b);
  return () => {
    const bits = scramble(scramble(++counter));
    return ((bits ^ bits >>> 16) >>> 0) / 2 ** 32;
  };
}

/** A draw from the standard normal distribution (Box–Muller). */
export function normal(random: () => number): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}
