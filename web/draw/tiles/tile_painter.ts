import { Cell } from "../../../core-as/abi/cell.ts";
import type { Board } from "../../engine/binding/board.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { TurningPainter } from "../board/turning.ts";
import type { Size } from "../geometry.ts";
import { type Frame, type Painter, project, type Projection } from "../painter.ts";
import type { Area } from "../world/sight.ts";
import type { Look } from "./colours.ts";
import { ScrollingPainter } from "./scrolling_painter.ts";
import { drawGhost } from "./snakes.ts";
import { TileView } from "./tile_view.ts";

/**
 * The most cells along each side of a level that shows whole: about 8 CSS pixels each on the narrowest
 * phone. The limit is the same on every screen, so that a large one shows no more of a level.
 */
const WHOLE_SIDES = { longer: 56, shorter: 40 };
/** How much shows of the wall round a board that does not wrap, in cells. */
const RIM_CELLS = 0.36;
/** That wall, and its own neighbours. */
const MARGIN_CELLS = 2;

export function showsWhole({ width, height }: Pick<Board, "width" | "height">): boolean {
  return Math.max(width, height) <= WHOLE_SIDES.longer &&
    Math.min(width, height) <= WHOLE_SIDES.shorter;
}

function areaOf({ width, height }: Board): Area {
  const [columns, rows] = [width + 2 * MARGIN_CELLS, height + 2 * MARGIN_CELLS];
  return { left: -MARGIN_CELLS, top: -MARGIN_CELLS, columns, rows };
}

function isWalledIn(board: Board): boolean {
  const { width, height } = board;
  const isWall = (x: number, y: number): boolean => board.at(x, y) === Cell.Wall;
  const all = (length: number, holds: (place: number) => boolean): boolean =>
    Array.from({ length }, (_, place) => place).every(holds);
  return all(width, (x) => isWall(x, 0) && isWall(x, height - 1)) &&
    all(height, (y) => isWall(0, y) && isWall(width - 1, y));
}

class WholePainter implements Painter {
  readonly #view: TileView;
  readonly #rimCells: number;
  #projection: Projection = { scale: 1, left: 0, top: 0 };

  constructor(private readonly scene: Scene, look: Look) {
    this.#view = new TileView(scene, look, false);
    this.#rimCells = scene.board.wraps || isWalledIn(scene.board) ? 0 : RIM_CELLS;
  }

  fit(room: Size): Size {
    const { width, height } = this.scene.board;
    const rim = this.#rimCells;
    const exactPx = Math.min(room.width / (width + 2 * rim), room.height / (height + 2 * rim));
    // Whole pixels are sharpest, but rounding small cells down would give up much of the screen.
    const parts = exactPx >= 12 ? 1 : 4;
    const scale = Math.max(1, Math.floor(exactPx * parts) / parts);
    const rimPx = Math.floor(rim * scale);
    this.#projection = { scale, left: rimPx + scale / 2, top: rimPx + scale / 2 };
    return {
      width: Math.floor(width * scale) + 2 * rimPx,
      height: Math.floor(height * scale) + 2 * rimPx,
    };
  }

  paint(frame: Frame): Projection {
    this.#view.read(frame, areaOf(this.scene.board));
    this.#view.paint(frame, this.#projection);
    return this.#projection;
  }

  paintGhost(frame: Frame, projection: Projection, ghost: Scene): void {
    project(frame.context, projection);
    drawGhost(frame, ghost, areaOf(ghost.board));
  }
}

/** Draws a game of Trials or Remix: whole and either way up, or with a camera if it is too large to read. */
export function createTilePainter(scene: Scene, look: Look): Painter {
  return showsWhole(scene.board)
    ? new TurningPainter(scene, (shown) => new WholePainter(shown, look))
    : new ScrollingPainter(scene, look);
}
