// What the autopilot means to do next, for painters. Asking changes nothing, not even its play.

import { Capacity } from "../../core-as/abi/buffers.ts";
import { Input } from "../../core-as/abi/input.ts";
import { Slot } from "../../core-as/abi/slot.ts";
import type { Core } from "./core.ts";

/** An `Input` for each coming step, valid until the core next plays. Empty without a pilot. */
export function plannedInputs(core: Core, limit: number = Capacity.Inputs): Uint8Array {
  return core.inputs.subarray(0, core.wasm.plan?.(Math.min(limit, Capacity.Inputs)) ?? 0);
}

/** The cells that a snake's head is to enter, in order. */
export function plannedCells(core: Core, limit?: number): [x: number, y: number][] {
  const width = core.slot(Slot.Width);
  const height = core.slot(Slot.Height);
  const wraps = core.slot(Slot.Wraps) !== 0;
  let x = core.slot(Slot.HeadX);
  let y = core.slot(Slot.HeadY);
  return Array.from(plannedInputs(core, limit), (input) => {
    x += Number(input === Input.Right) - Number(input === Input.Left);
    y += Number(input === Input.Down) - Number(input === Input.Up);
    if (wraps) {
      x = (x + width) % width;
      y = (y + height) % height;
    }
    return [x, y];
  });
}
