import { Cell } from "../../../core-as/abi/cell.ts";
import { STEP_X, STEP_Y } from "../../engine/binding/board.ts";
import { drawFood } from "../food.ts";
import type { Frame } from "../painter.ts";
import { strokePath } from "../shapes.ts";
import { speckle } from "../speckle.ts";
import type { Camera } from "./camera.ts";
import { type CellPainter, Ground } from "./ground.ts";
import { drawBlock, fillCell, TUFT } from "./scenery.ts";
import { SettledCells, settledPainter } from "./settled_cells.ts";
import type { Sight } from "./sight.ts";
import type { Strand } from "./strands.ts";
import { type Backdrop, WorldLook } from "./world_look.ts";

/** The side of the patches of lighter and darker ground that tell one place from another. */
const PATCH_SHIFT = 4;

/** A world whose ground, walls and food are painted a cell at a time: a lawn, unless a game overrides parts. */
export class LawnLook extends WorldLook {
  readonly #settled = new SettledCells();
  #ground?: Ground;

  override movingParts(sight: Sight, strands: Strand[]): Strand[] {
    return this.#settled.settle(sight, strands);
  }

  override createBackdrop(frame: Frame, sight: Sight, cellPx: number, camera: Camera): Backdrop {
    const paintSettled = settledPainter(this.skin(frame.palette, 0), this.stamps, cellPx);
    let onPage = frame;
    const paint: CellPainter = (context, box, cell, x, y) => {
      const { width, height } = box;
      context.setTransform(width, 0, 0, height, box.x + width / 2, box.y + height / 2);
      if (onPage.context !== context) onPage = { ...frame, context };
      this.paintCell(onPage, x, y, cell);
      if (cell >= Cell.Body) paintSettled(context, cell);
    };
    const cells = { codes: () => this.#settled.codes, differByPlace: true, paint };
    // A still picture has no later frames in which to grow sharp.
    const previous = frame.still ? undefined : this.#ground;
    return this.#ground = new Ground(sight, camera, cellPx, cells, previous);
  }

  // The next four paint one cell, a unit across around the origin, and nothing outside it.
  // They are called only when a cell comes into sight or changes, so they can afford detail.

  protected paintCell(frame: Frame, x: number, y: number, cell: number): void {
    this.paintGround(frame, x, y);
    if (cell === Cell.Food) this.paintFood(frame, x, y);
    if (cell !== Cell.Wall) return;
    const { board } = this;
    const open = STEP_X.map((dx, way) => {
      const [nextX, nextY] = [x + dx, y + STEP_Y[way]];
      return board.contains(nextX, nextY) && board.at(nextX, nextY) !== Cell.Wall;
    });
    this.paintWall(frame, x, y, open);
  }

  protected paintGround({ context, palette }: Frame, x: number, y: number): void {
    fillCell(context, (x + y) & 1 ? palette.fieldAlt : palette.field);
    context.globalAlpha = 0.16 * speckle(x >> PATCH_SHIFT, y >> PATCH_SHIFT);
    fillCell(context, palette.wall);
    context.globalAlpha = 0.35;
    if (speckle(x, y) < 0.03) strokePath(context, palette.wall, 0.09, TUFT);
    context.globalAlpha = 1;
  }

  /** `open` says by `Way` which neighbours are not walls. The cell may be outside the board. */
  protected paintWall({ context, palette }: Frame, _x: number, _y: number, open: boolean[]): void {
    drawBlock(context, palette.wall, open);
  }

  protected paintFood(frame: Frame, _x: number, _y: number): void {
    drawFood(frame);
  }
}
