import { signal } from "@preact/signals";

const BEATS = 3;

/** The beats before play starts or goes on. */
export class Countdown {
  /** Those that are left, or 0. */
  readonly beats = signal(0);
  endsAtMs = 0;

  constructor(private readonly beatMs: number) {}

  /** One that is running starts again, but never ends sooner for that. */
  start(atMs: number): void {
    const endsAtMs = atMs + BEATS * this.beatMs;
    this.endsAtMs = this.beats.peek() > 0 ? Math.max(this.endsAtMs, endsAtMs) : endsAtMs;
    this.beats.value = BEATS;
  }

  /** Says whether it has run out. Its owner then clears `beats`, together with the change of phase. */
  advanceTo(nowMs: number): boolean {
    if (this.beats.peek() === 0) return false;
    const left = Math.ceil((this.endsAtMs - nowMs) / this.beatMs);
    if (left > 0) this.beats.value = Math.min(left, BEATS);
    return left <= 0;
  }
}
