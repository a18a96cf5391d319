/** A gap longer than this is a stall. Catching up with it would play steps that nobody saw. */
export const STALL_MS = 250;

/** Something that moves in steps. */
export interface Stepper {
  /** The real time from the last step to the next. */
  delayMs(): number;
  /** Returns false if there are no more steps. */
  step(): boolean;
}

/** Runs steps at their own rate, whatever the display's. Times are those of `performance.now()`. */
export class Clock {
  readonly #stepper: Stepper;
  #nowMs = 0;
  #lastStepMs = 0;

  constructor(stepper: Stepper) {
    this.#stepper = stepper;
  }

  get sinceStepMs(): number {
    return this.#nowMs - this.#lastStepMs;
  }

  /** How much of the time to the next step has passed, from 0 to 1. */
  get fraction(): number {
    return Math.min(1, this.sinceStepMs / this.#stepper.delayMs());
  }

  /** Goes on from `nowMs` as if no time had passed since the clock last ran. */
  resume(nowMs: number): void {
    this.#lastStepMs = nowMs - this.sinceStepMs;
    this.#nowMs = nowMs;
  }

  /** Makes the next step a whole delay away. */
  restartDelay(): void {
    this.#lastStepMs = this.#nowMs;
  }

  /** Runs every step due by `nowMs`. After a stall it runs none, and returns false. */
  advanceTo(nowMs: number): boolean {
    if (nowMs - this.#nowMs > STALL_MS) return false;
    this.#nowMs = Math.max(this.#nowMs, nowMs);
    for (let delayMs; (delayMs = this.#stepper.delayMs()) <= this.sinceStepMs;) {
      this.#lastStepMs += delayMs;
      if (!this.#stepper.step()) break;
    }
    return true;
  }
}
