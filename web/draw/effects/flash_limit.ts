export const MAX_FLASHES_PER_SECOND = 3;

/** A frame over a second, as an effect first shows up to a frame after it starts. */
const WINDOW_MS = 1020;

/** Spaces effects out so that they cannot flicker. Those that start together count as one. */
export class FlashLimit {
  /** Newest first. */
  readonly #startsMs = new Array<number>(MAX_FLASHES_PER_SECOND).fill(-Infinity);

  /** The first time from `wantedMs` on at which a start makes at most `allowance` in a second. */
  earliestMs(wantedMs: number, allowance: number): number {
    const newestMs = this.#startsMs[0];
    if (wantedMs <= newestMs) return newestMs;
    return Math.max(wantedMs, this.#startsMs[allowance - 1] + WINDOW_MS);
  }

  record(startMs: number): void {
    if (startMs === this.#startsMs[0]) return;
    this.#startsMs.copyWithin(1, 0)[0] = startMs;
  }
}
