import { Cell } from "../../../core-as/abi/cell.ts";
import type { Board } from "../../engine/binding/board.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { drawFace, drawHead, drawPupils, type Head, isPlain } from "../head.ts";
import type { Frame, Projection } from "../painter.ts";
import type { Palette } from "../palette.ts";
import type { Context } from "../shapes.ts";
import type { DrawnHead, Skin } from "./bodies.ts";
import type { Camera } from "./camera.ts";
import type { Marker } from "./markers.ts";
import type { Sight } from "./sight.ts";
import { Stamps, turnedStamps } from "./stamps.ts";
import { type HeadPlace, skinOf, type Strand } from "./strands.ts";

/** Cells are small here, and the player's head must be found at a glance. */
export const PLAYER_HEAD_SIZE = 1.25;
const PLAYER_FACES = turnedStamps(1.2 * PLAYER_HEAD_SIZE, (frame) => {
  frame.context.scale(PLAYER_HEAD_SIZE, PLAYER_HEAD_SIZE);
  drawFace(frame, frame.palette.snakeHead);
});

/** What lies under the snakes, for one size and theme. */
export interface Backdrop {
  /** Covers the view, whose corner is given. The context's units are pixels from that of cell (0, 0). */
  draw(context: Context, leftPx: number, topPx: number): void;
  /** The game has gone back to its start. */
  forget?(): void;
}

/** How a large world looks: a game overrides parts, and gives it to a `WorldPainter`. */
export abstract class WorldLook {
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

  abstract createBackdrop(frame: Frame, sight: Sight, cellPx: number, camera: Camera): Backdrop;

  /** Called when the sight has changed. Returns the strands, less whatever the backdrop shows of them. */
  movingParts(_sight: Sight, strands: Strand[]): Strand[] {
    return strands;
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
   * It is asked hundreds of times a frame, and must make no sectors.
   */
  mapColour(palette: Palette, x: number, y: number, _cells: number): string {
    const cell = this.board.at(x, y);
    if (cell >= Cell.Body) return this.skin(palette, skinOf(cell)).body;
    return cell === Cell.Free ? palette.field : cell === Cell.Wall ? palette.wall : palette.food;
  }

  // The rest draw in every frame. In the close view they do so through `stamps`.

  /** Between the ground and the snakes. */
  paintUnderSnakes(_frame: Frame, _sight: Sight): void {}

  /** The player's head comes last. A game with rivals draws theirs itself. */
  paintHead(frame: Frame, head: Head & DrawnHead): void {
    if (!isPlain(frame, head)) return this.stamps.inCells(() => drawHead(frame, head));
    this.stamps.put(PLAYER_FACES[head.way], head);
    this.stamps.inCells(() => drawPupils(frame, head));
  }

  /** Over the close view. */
  paintOverSnakes(_frame: Frame, _projection: Projection): void {}

  /** Over the picture of the whole world, in cells. */
  paintOnOverview(_frame: Frame, _projection: Projection): void {}
}
