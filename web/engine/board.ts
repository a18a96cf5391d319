import { BodyBits, Strip } from "../../core-as/abi/cell.ts";
import { Slot } from "../../core-as/abi/slot.ts";
import type { Core } from "./core.ts";

/** The change of position that each `Way` makes. */
export const STEP_X: readonly number[] = [0, 1, 0, -1];
export const STEP_Y: readonly number[] = [-1, 0, 1, 0];

/** Reads a snake game's grid in place. */
export class Board {
  readonly width: number;
  readonly height: number;
  readonly wraps: boolean;
  readonly #core: Core;
  readonly #origin: number;
  readonly #stripBytes: number;

  constructor(core: Core) {
    this.#core = core;
    this.#origin = core.slot(Slot.Cells);
    this.#stripBytes = core.slot(Slot.StripBytes);
    this.width = core.slot(Slot.Width);
    this.height = core.slot(Slot.Height);
    this.wraps = core.slot(Slot.Wraps) === 1;
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** The `Cell` at a position on the board. */
  at(x: number, y: number): number {
    const offset = (x >> Strip.Shift) * this.#stripBytes + (y << Strip.Shift) + (x & Strip.Mask);
    return this.#core.bytes[this.#origin + offset];
  }

  /** Visits the player's snake from tail to head, with the `Way` in which each segment points. */
  walkSnake(visit: (x: number, y: number, way: number) => void): void {
    let x = this.#core.slot(Slot.TailX);
    let y = this.#core.slot(Slot.TailY);
    for (let left = this.#core.slot(Slot.Length); left > 0; left--) {
      const way = this.at(x, y) & BodyBits.WayMask;
      visit(x, y, way);
      x = (x + STEP_X[way] + this.width) % this.width;
      y = (y + STEP_Y[way] + this.height) % this.height;
    }
  }
}
