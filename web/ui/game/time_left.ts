import type { Scene } from "../../engine/binding/scene.ts";
import { formatDuration } from "../format.ts";

/** In a game against a clock, rounded up to the second. */
export function timeLeft(scene: Scene): string {
  const ms = scene.stepsLeft * scene.intervalMs;
  return formatDuration(1000 * Math.ceil(ms / 1000));
}
