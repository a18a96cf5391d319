/** Half as long again as a frame at 60 Hz. */
export const LATE_MS = 25;
/** A longer gap is loading, a stall or a hidden tab, and says nothing of the cost of drawing. */
const ABSENCE_MS = 120;
/** So strain builds while more than one frame in thirty is late. */
const RELIEF_PER_TIMELY_FRAME = 1 / 30;
const BREAKING_STRAIN = 5;

/** Notices a device that keeps missing frames. */
export class Strain {
  #level = 0;
  #lastMs = -Infinity;
  /** A display that saves its battery never draws faster than 30 Hz, and its frames are not late. */
  #lateMs = 1.6 * LATE_MS;

  /** Returns whether the strain is too great. */
  noteFrame(timeMs: number): boolean {
    const gapMs = timeMs - this.#lastMs;
    this.#lastMs = timeMs;
    if (gapMs < LATE_MS) this.#lateMs = LATE_MS;
    if (gapMs < this.#lateMs) this.#level = Math.max(0, this.#level - RELIEF_PER_TIMELY_FRAME);
    else if (gapMs < ABSENCE_MS) this.#level++;
    return this.#level >= BREAKING_STRAIN;
  }
}
