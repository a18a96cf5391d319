import { Cell } from "../../../core-as/abi/cell.ts";
import { type Board, STEP_X, STEP_Y } from "../../engine/binding/board.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { drawFood } from "../food.ts";
import { drawHead, type Head } from "../head.ts";
import type { Frame, Projection } from "../painter.ts";
import type { Palette } from "../palette.ts";
import { strokePath } from "../shapes.ts";
import { speckle } from "../speckle.ts";
import type { DrawnHead, Skin } from "./bodies.ts";
import type { Marker } from "./markers.ts";
import { drawBlock, fillCell, TUFT } from "./scenery.ts";
import type { Area, Sight } from "./sight.ts";
import { type HeadPlace, skinOf } from "./strands.ts";

/** The side of the patches of lighter and darker ground that tell one place from another. */
const PATCH_SHIFT = 4;

/** How a large world looks: a game overrides parts, and gives it to a `WorldPainter`. */
export class WorldLook {
  readonly board: Board;
  /** The most cells along a side of the minimap. If the board is larger, the minimap scrolls. */
  readonly minimapSpan: number = Infinity;
  /** Of up to 160 × 160. A game whose `mapColour` is dear takes fewer, and its minimap is less fresh. */
  readonly minimapSamplesPerFrame: number = 1280;

  constructor(readonly scene: Scene) {
    this.board = scene.board;
  }

  /** Called at the start of every frame, for a look that remembers. */
  observe(_frame: Frame): void {}

  /** The heads of the other snakes in sight. */
  rivalHeads(_sight: Sight): readonly HeadPlace[] {
    return [];
  }

  /** The cells that the player of this scene, the game's or a ghost's, moved in the last step. */
  stride(_scene: Scene): number {
    return 1;
  }

  /** Skin 0 is the player's. */
  skin(palette: Palette, _skin: number): Skin {
    const { snakeHead: head, snakeBody: body, snakeShade: shade, snakeMark: mark } = palette;
    return { head, body, shade, mark };
  }

  markers(_frame: Frame): readonly Marker[] {
    return [];
  }

  /**
   * The colour on the maps of a square of `cells` a side, from its top left cell.
   * It is asked hundreds of times a frame, and must make no tiles.
   */
  mapColour(palette: Palette, x: number, y: number, _cells: number): string {
    const cell = this.board.at(x, y);
    if (cell >= Cell.Body) return this.skin(palette, skinOf(cell)).body;
    return cell === Cell.Free ? palette.field : cell === Cell.Wall ? palette.wall : palette.food;
  }

  // The next four paint one cell, a unit across around the origin, and nothing outside it.
  // They are called only when a cell comes into sight or changes, so they can afford detail.

  paintCell(frame: Frame, x: number, y: number, cell: number): void {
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

  // The rest draw in every frame, in units of cells.

  /** Between the ground and the snakes. */
  paintUnderSnakes(_frame: Frame, _area: Area): void {}

  /** The player's head comes last. `head` is ready for `drawHead`. */
  paintHead(frame: Frame, head: Head & DrawnHead): void {
    drawHead(frame, head);
  }

  /** Over the picture of the whole world. */
  paintOnOverview(_frame: Frame, _projection: Projection): void {}
}
