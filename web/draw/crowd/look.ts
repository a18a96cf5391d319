import { Cell } from "../../../core-as/abi/cell.ts";
import { CrowdMinimap } from "../../../core-as/abi/crowd.ts";
import type { Frame } from "../painter.ts";
import type { Palette } from "../palette.ts";
import { type Backdrop, type Sight, skinOf, WorldLook } from "../world/mod.ts";
import { Floor } from "./floor.ts";
import { FOOD, REMAINS } from "./shapes.ts";

/** Around a snake's body, in cells. */
export const OUTLINE = 0.1;
/** The most cells that one sample of a map looks at. */
const MAX_DIAGONAL = 8;

/** The floor, the food and the maps of a game of many snakes. */
export abstract class CrowdLook extends WorldLook {
  override readonly minimapSpan = CrowdMinimap.Span;

  override createBackdrop(frame: Frame, sight: Sight, cellPx: number): Backdrop {
    return new Floor(frame, sight, cellPx);
  }

  /** Any body that crosses a square crosses its diagonal. Plain food would only clutter the map. */
  override mapColour(palette: Palette, x: number, y: number, cells: number): string {
    const { board } = this;
    const length = Math.min(cells, MAX_DIAGONAL, board.width - x, board.height - y);
    for (let along = 0; along < length; along++) {
      const cell = board.at(x + along, y + along);
      if (cell >= Cell.Body) return this.skin(palette, skinOf(cell)).body;
      if (cell === Cell.Remains) return palette.prize;
    }
    return palette.field;
  }

  override paintUnderSnakes(_frame: Frame, sight: Sight): void {
    for (const place of sight.items) {
      this.stamps.put(sight.cells[place] === Cell.Food ? FOOD : REMAINS, sight.pointOf(place));
    }
  }
}
