import { along } from "../../draw/body.ts";
import type { Position } from "../../draw/geometry.ts";
import { STEP_X, STEP_Y } from "../../engine/binding/board.ts";

const EASE_MS = 100;
/** A head that is farther than this from where it was drawn has come back from the dead, and just appears. */
const FARTHEST_CELLS = 6;
/** Less than this is rounding. */
const LEAST_CELLS = 0.01;

/** The end of a snake, as a `Strand` holds it. */
export interface Neck {
  /** Cell centres, towards the head. */
  readonly points: readonly Position[];
  readonly way: number;
  /** The cells that it moved in the last step. */
  readonly stride: number;
}

/** The point that lies `back` cells behind the head's cell, or ahead of it. */
export function behindHead({ points, way }: Neck, back: number): Position {
  const last = points.length - 1;
  if (back >= 0) return along(points, Math.max(0, last - back));
  return { x: points[last].x - STEP_X[way] * back, y: points[last].y - STEP_Y[way] * back };
}

/**
 * Eases one head from where it was drawn to where it turns out to be. It asks where the snake now says
 * that it was in the last frame: in a game that is never put back, that is where it was drawn.
 */
export class Correction {
  #neck?: Neck;
  #step = 0;
  #glide = 0;
  #x = 0;
  #y = 0;
  #startMs = -Infinity;
  #lastMs = 0;

  /** What to add to the head's position in this frame, if anything. A new `neck` means that the game has changed. */
  offset(neck: Neck, step: number, glide: number, timeMs: number): Position | undefined {
    if (this.#neck && neck !== this.#neck) this.#compare(this.#neck, neck, step - this.#step);
    this.#neck = neck;
    this.#step = step;
    this.#glide = glide;
    this.#lastMs = timeMs;
    const left = this.#leftAt(timeMs);
    return left > 0 ? { x: this.#x * left, y: this.#y * left } : undefined;
  }

  #leftAt(timeMs: number): number {
    return Math.max(0, Math.min(1, 1 - (timeMs - this.#startMs) / EASE_MS));
  }

  #compare(before: Neck, now: Neck, steps: number): void {
    const toGo = 1 - this.#glide;
    const back = steps * now.stride + toGo * (steps > 0 ? before.stride : now.stride);
    // The snake is too short to tell, or too little of it is in sight.
    if (back > now.points.length - 1) return;
    const drawn = behindHead(before, toGo * before.stride), due = behindHead(now, back);
    const error = Math.hypot(drawn.x - due.x, drawn.y - due.y);
    if (error < LEAST_CELLS) return;
    const left = this.#leftAt(this.#lastMs);
    this.#x = this.#x * left + drawn.x - due.x;
    this.#y = this.#y * left + drawn.y - due.y;
    this.#startMs = error > FARTHEST_CELLS ? -Infinity : this.#lastMs;
  }
}
