import { Strip } from "../../../core-as/abi/cell.ts";
import { Slot } from "../../../core-as/abi/slot.ts";
import type { Core } from "./core.ts";

/** The change of position that each `Way` makes. */
export const STEP_X: readonly number[] = [0, 1, 0, -1];
export const STEP_Y: readonly number[] = [-1, 0, 1, 0];

/** Reads a snake game's grid in place. */
export class Board {
  readonly width: number;
  readonly height: number;
  readonly wraps: boolean;
  /** The side of a cell in the units of the rules. */
  readonly cellUnits: number;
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
    this.cellUnits = core.slot(Slot.CellUnits);
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** The `Cell` at a position on the board. */
  at(x: number, y: number): number {
    const offset = (x >> Strip.Shift) * this.#stripBytes + (y << Strip.Shift) + (x & Strip.Mask);
    return this.#core.bytes[this.#origin + offset];
  }
}
