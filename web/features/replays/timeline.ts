/** Up to this many steps, a timeline has a sample for each. Past it, times between samples are estimated. */
const MAX_SAMPLES = 250_000;

/** How a replay's time and score went, in samples a fixed number of steps apart. */
export class Timeline {
  readonly stepsPerSample: number;
  readonly timesMs: number[] = [];
  readonly scores: number[] = [];

  constructor(readonly steps: number) {
    this.stepsPerSample = Math.max(1, Math.ceil(steps / MAX_SAMPLES));
  }

  get durationMs(): number {
    return this.timesMs[this.timesMs.length - 1];
  }

  add(timeMs: number, score: number): void {
    this.timesMs.push(timeMs);
    this.scores.push(score);
  }

  timeAt(step: number): number {
    const { stepsPerSample, timesMs } = this;
    if (step >= this.steps) return this.durationMs;
    const sample = Math.floor(step / stepsPerSample);
    const first = sample * stepsPerSample;
    const share = (step - first) / Math.min(stepsPerSample, this.steps - first);
    return timesMs[sample] + share * (timesMs[sample + 1] - timesMs[sample]);
  }

  scoreAt(step: number): number {
    return this.scores[Math.ceil(step / this.stepsPerSample)];
  }

  /** When the score first came to `score` or more, if it ever did. */
  timeToReach(score: number): number | undefined {
    return this.timesMs[this.scores.findIndex((reached) => reached >= score)];
  }
}
