import { signal } from "@preact/signals";
import { AdaptiveResolution, resolutionSteps } from "../../draw/resolution.ts";
import { choiceSetting } from "../setting.ts";

export const RESOLUTIONS = ["auto", "sharp", "smooth"] as const;
export const resolutionChoice = choiceSetting("resolution", RESOLUTIONS);

/** A board's resolution: the player's choice, or else what its frames allow. */
export class BoardResolution {
  readonly #adaptive = new AdaptiveResolution(devicePixelRatio);
  readonly #adapted = signal(1);

  /** From 0 to 1, along each side. An effect that reads it follows it. */
  get share(): number {
    if (resolutionChoice.value === "sharp") return 1;
    // Zooming out, or a move to another screen, may have lowered the pixel ratio since.
    const least = resolutionSteps(devicePixelRatio).at(-1)!;
    return Math.max(least, resolutionChoice.value === "auto" ? this.#adapted.value : 0.5);
  }

  /** Called for each frame of play. Returns true if `share` has changed. */
  noteFrame(timeMs: number): boolean {
    if (resolutionChoice.peek() !== "auto" || !this.#adaptive.noteFrame(timeMs)) return false;
    this.#adapted.value = this.#adaptive.share;
    return true;
  }
}
