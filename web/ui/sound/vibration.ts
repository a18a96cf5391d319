import { vibrates } from "./settings.ts";
import { hasHadGesture } from "./speaker.ts";

/** Desktop browsers have the call too, but no motor. */
export function canVibrate(): boolean {
  return "vibrate" in navigator && navigator.maxTouchPoints > 0;
}

export function vibrate(patternMs: readonly number[]): void {
  if (vibrates.peek() && canVibrate() && hasHadGesture()) navigator.vibrate([...patternMs]);
}
