/** Half as long again as a frame at 60 Hz. */
const LATE_MS = 25;
/** A longer gap is a hidden tab or a stall, and says nothing of the cost of drawing. */
const ABSENCE_MS = 1000;
const LOSS_PER_LATE_FRAME = 0.2;
const GAIN_PER_TIMELY_FRAME = 0.01;

/** How much decoration the device can afford. It falls fast and recovers slowly. */
export class Thinning {
  /** From 0 to 1. */
  detail = 1;

  noteFrame(gapMs: number): void {
    if (gapMs > ABSENCE_MS) return;
    const change = gapMs > LATE_MS ? -LOSS_PER_LATE_FRAME : GAIN_PER_TIMELY_FRAME;
    this.detail = Math.max(0, Math.min(1, this.detail + change));
  }
}
