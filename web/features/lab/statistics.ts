export interface Summary {
  readonly mean: number;
  readonly median: number;
  /** The sample's standard deviation. */
  readonly spread: number;
  readonly worst: number;
  readonly best: number;
}

/** Of one score or more. */
export function summarise(scores: readonly number[]): Summary {
  const sorted = [...scores].sort((a, b) => a - b);
  const last = sorted.length - 1;
  const mean = sorted.reduce((sum, score) => sum + score) / sorted.length;
  const squares = sorted.reduce((sum, score) => sum + (score - mean) ** 2, 0);
  return {
    mean,
    median: (sorted[Math.floor(last / 2)] + sorted[Math.ceil(last / 2)]) / 2,
    spread: Math.sqrt(squares / Math.max(1, last)),
    worst: sorted[0],
    best: sorted[last],
  };
}
