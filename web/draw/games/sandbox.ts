import { Slot } from "../../../core-as/abi/slot.ts";
import type { Core } from "../../engine/core.ts";
import { BoardPainter } from "../board_painter.ts";
import type { Frame, Painter } from "../painter.ts";
import type { Marker } from "../world/markers.ts";
import { WorldPainter } from "../world/world_painter.ts";

/** The longest side at which cells can still be told apart on a small phone. */
const READABLE_SIDE = 48;

export function isReadableWhole(core: Core): boolean {
  return Math.max(core.slot(Slot.Width), core.slot(Slot.Height)) <= READABLE_SIDE;
}

class LargeSandboxPainter extends WorldPainter {
  protected override markers({ palette }: Frame): Marker[] {
    return this.core.items(1).map(({ x, y }) => ({ x, y, colour: palette.food }));
  }
}

export function createSandboxPainter(core: Core): Painter {
  return isReadableWhole(core) ? new BoardPainter(core) : new LargeSandboxPainter(core);
}
