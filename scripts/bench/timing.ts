export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function percentile(values: number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * percent / 100))];
}

/**
 * The median milliseconds of each contender. They take turns, after a round to warm up,
 * so that a noisy moment falls on all alike.
 */
export async function sideBySide<Name extends string>(
  contenders: Record<Name, () => unknown>,
  rounds = 9,
): Promise<Record<Name, number>> {
  const runs = Object.entries<() => unknown>(contenders);
  const times = runs.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, [, run]] of runs.entries()) {
      const start = performance.now();
      await run();
      if (round > 0) times[index].push(performance.now() - start);
    }
  }
  const medians = runs.map(([name], index) => [name, median(times[index])]);
  return Object.fromEntries(medians) as Record<Name, number>;
}
