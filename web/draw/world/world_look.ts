import { Cell } from "../../../core-as/abi/cell.ts";
import { type Board, STEP_X, STEP_Y } from "../../engine/binding/board.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { drawFood } from "../food.ts";
import { drawFace, drawHead, drawPupils, type Head, isPlain } from "../head.ts";
import type { Frame, Projection } from "../painter.ts";
import type { Palette } from "../palette.ts";
import { strokePath } from "../shapes.ts";
import { speckle } from "../speckle.ts";
import type { DrawnHead, Skin } from "./bodies.ts";
import type { Camera } from "./camera.ts";
import { type Backdrop, Ground } from "./ground.ts";
import type { Marker } from "./markers.ts";
import { drawBlock, fillCell, TUFT } from "./scenery.ts";
import type { Sight } from "./sight.ts";
import { Stamps, turnedStamps } from "./stamps.ts";
import { type HeadPlace, skinOf } from "./strands.ts";

/** The side of the patches of lighter and darker ground that tell one place from another. */
const PATCH_SHIFT = 4;
/** Cells are small here, and the player's head must be found at a glance. */
export const PLAYER_HEAD_SIZE = 1.25;
const PLAYER_FACES = turnedStamps(1.2 * PLAYER_HEAD_SIZE, (frame) => {
  frame.context.scale(PLAYER_HEAD_SIZE, PLAYER_HEAD_SIZE);
  drawFace(frame, frame.palette.snakeHead);
});

/** How a large world looks: a game overrides parts, and gives it to a `WorldPainter`. */
export class WorldLook {
  readonly board: Board;
  /** The most cells along a side of the minimap. If the board is larger, the minimap scrolls. */
  readonly minimapSpan: number = Infinity;
  /** Of up to 160 × 160. A game whose `mapColour` is dear takes fewer, and its minimap is less fresh. */
  readonly minimapSamplesPerFrame: number = 640;
  /** The most cells from the head at which an arrow points to a marker. */
  readonly arrowReach: number = Infinity;
  readonly stamps = new Stamps();

  constructor(readonly scene: Scene) {
    this.board = scene.board;
  }

  /** Called at the start of every frame, for a look that remembers. */
  observe(_frame: Frame): void {}

  /** By default it is painted a cell at a time, by `paintCell`. */
  createBackdrop(frame: Frame, sight: Sight, cellPx: number, camera: Camera): Backdrop {
    let onGround: Frame | undefined;
    return new Ground(
      sight,
      camera,
      cellPx,
      (context, x, y, cell) => this.paintCell(onGround ??= { ...frame, context }, x, y, cell),
    );
  }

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
    return { head, body, shade, rim: 0, mark };
  }

  /** Asked again only when the game or the theme has changed. */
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

  // The rest draw in every frame, in units of cells.

  /** Between the ground and the snakes. */
  paintUnderSnakes(_frame: Frame, _sight: Sight): void {}

  /** The player's head comes last. A game with rivals draws theirs itself. */
  paintHead(frame: Frame, head: Head & DrawnHead): void {
    if (!isPlain(frame, head)) return drawHead(frame, head);
    this.stamps.put(PLAYER_FACES[head.way], head);
    drawPupils(frame, head);
  }

  /** Over the close view. */
  paintOverSnakes(_frame: Frame, _projection: Projection): void {}

  /** Over the picture of the whole world. */
  paintOnOverview(_frame: Frame, _projection: Projection): void {}
}
