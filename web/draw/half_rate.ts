/** A phone that saves its battery draws steadily at 30 Hz, however little it draws. Such frames are not late. */
export const HALF_RATE_MS = 1000 / 30;
const JITTER_MS = 2;

export function isHalfRateGap(gapMs: number): boolean {
  return Math.abs(gapMs - HALF_RATE_MS) < JITTER_MS;
}
