import { HALF_RATE_MS, isHalfRateGap } from "../half_rate.ts";

/** Half as long again as a frame at 60 Hz. */
const LATE_MS = 25;
/** A longer gap is a hidden tab or a stall, and says nothing of the cost of drawing. */
const ABSENCE_MS = 1000;
const LOSS_PER_LATE_FRAME = 0.2;
/** So detail settles where one frame in fifty is late. */
const GAIN_PER_TIMELY_FRAME = LOSS_PER_LATE_FRAME / 50;

const FRAMES_TO_TRUST_HALF_RATE = 30;

/** How much decoration the device can afford. It falls fast and recovers slowly. */
export class Thinning {
  /** From 0 to 1. */
  detail = 1;
  #halfRateFrames = 0;

  /** `idle` says that the frame had no effects, which so cannot have slowed it. */
  noteFrame(gapMs: number, idle: boolean): void {
    if (gapMs > ABSENCE_MS) return;
    if (gapMs < LATE_MS) this.#halfRateFrames = 0;
    else if (idle && isHalfRateGap(gapMs)) this.#halfRateFrames++;
    const lateMs = this.#halfRateFrames < FRAMES_TO_TRUST_HALF_RATE ? LATE_MS : 1.25 * HALF_RATE_MS;
    const change = gapMs > lateMs ? -LOSS_PER_LATE_FRAME : GAIN_PER_TIMELY_FRAME;
    this.detail = Math.max(0, Math.min(1, this.detail + change));
  }
}
