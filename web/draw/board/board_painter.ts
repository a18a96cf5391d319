import { Cell } from "../../../core-as/abi/cell.ts";
import type { Board } from "../../engine/binding/board.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import type { Position, Size } from "../geometry.ts";
import { type Frame, type Painter, project, type Projection } from "../painter.ts";
import type { Palette } from "../palette.ts";
import type { Context } from "../shapes.ts";
import { offscreen, perLayout } from "../sprites.ts";
import { drawItem } from "./items.ts";
import { BoardSnake, drawGhostSnake } from "./snake.ts";
import type { Trail } from "./trail.ts";

/** A wall's thickness, as a share of the board's longer side. */
const WALL_SHARE = 0.012;

/** Draws a board that fits the screen whole: ground, walls, items and snake. Games override parts. */
export class BoardPainter implements Painter {
  protected readonly board: Board;
  protected cellPx = 1;
  protected wallPx = 0;
  /** How far into the first cell position 0 lies. */
  protected readonly originInCell: number = 0.5;
  readonly #snake: BoardSnake;
  readonly #ground = perLayout((frame) => {
    const context = offscreen(frame, { alpha: false });
    context.fillStyle = frame.palette.wall;
    context.fillRect(0, 0, frame.width, frame.height);
    context.translate(this.wallPx, this.wallPx);
    this.paintField(context, frame.palette);
    return context.canvas;
  });

  constructor(protected readonly scene: Scene) {
    this.board = scene.board;
    this.#snake = new BoardSnake(scene);
  }

  fit(room: Size): Size {
    const { width, height, wraps } = this.board;
    const roughCellPx = Math.min(room.width / width, room.height / height);
    const wallPx = wraps ? 0 : Math.ceil(WALL_SHARE * Math.max(width, height) * roughCellPx);
    const exactPx = Math.min(
      (room.width - 2 * wallPx) / width,
      (room.height - 2 * wallPx) / height,
    );
    // Whole pixels are sharpest, but rounding small cells down would give up much of the screen.
    this.cellPx = exactPx >= 12 ? Math.floor(exactPx) : Math.max(0.1, exactPx);
    this.wallPx = wallPx;
    return {
      width: Math.round(width * this.cellPx) + 2 * wallPx,
      height: Math.round(height * this.cellPx) + 2 * wallPx,
    };
  }

  paint(frame: Frame): Projection {
    const origin = this.wallPx + this.originInCell * this.cellPx;
    const projection = { scale: this.cellPx, left: origin, top: origin };
    frame.context.drawImage(this.backdrop(frame, projection, this.#ground(frame)), 0, 0);
    project(frame.context, projection);
    this.paintPieces(frame);
    return projection;
  }

  paintGhost(frame: Frame, projection: Projection, ghost: Scene): void {
    project(frame.context, projection);
    drawGhostSnake(frame, ghost, this.headSize(frame));
  }

  /** What each frame starts from. A game that draws its own snake leaves this one out. */
  protected backdrop(
    frame: Frame,
    projection: Projection,
    ground: HTMLCanvasElement,
  ): HTMLCanvasElement {
    return this.#snake.backdrop(frame, projection, ground);
  }

  /** The snake's line in this frame, unless the game has a `backdrop` of its own. */
  protected get trail(): Trail {
    return this.#snake.trail;
  }

  /** In cells. On small cells, a larger head is easier to find. */
  protected headSize(_frame: Frame): number {
    return 1;
  }

  /** A length in cells, made no shorter than some CSS pixels. */
  protected atLeast({ pixelRatio }: Frame, leastCssPx: number, cells: number): number {
    return Math.max(cells, leastCssPx * pixelRatio / this.cellPx);
  }

  /** What moves. The context's units are cells, with whole numbers at their centres. */
  protected paintPieces(frame: Frame): void {
    const items = this.scene.items();
    for (const item of items) drawItem(frame, item);
    this.paintSnake(frame, items.filter(({ kind }) => kind !== Cell.Bomb));
  }

  /** Its eyes follow the nearest of the `targets`. */
  protected paintSnake(frame: Frame, targets: readonly Position[]): void {
    this.#snake.draw(frame, this.headSize(frame), targets);
  }

  /** The field, drawn once for each size and theme. Its units are pixels, from the field's corner. */
  protected paintField(context: Context, palette: Palette, cellsPerSquare = 1): void {
    const { width, height } = this.board;
    const pixel = (cells: number, side: number): number =>
      Math.round(Math.min(cells, side) * this.cellPx);
    for (let y = 0; y < height; y += cellsPerSquare) {
      for (let x = 0; x < width; x += cellsPerSquare) {
        const [left, top] = [pixel(x, width), pixel(y, height)];
        const [right, bottom] = [
          pixel(x + cellsPerSquare, width),
          pixel(y + cellsPerSquare, height),
        ];
        context.fillStyle = (x + y) / cellsPerSquare % 2 ? palette.fieldAlt : palette.field;
        context.fillRect(left, top, right - left, bottom - top);
      }
    }
  }
}
