import { BoardPainter } from "../../board/board_painter.ts";
import { drawFood } from "../../items.ts";
import type { Frame } from "../../painter.ts";
import type { Palette } from "../../palette.ts";
import { drawSnake } from "../../board/snake.ts";

/** In CSS pixels: a lone head must stand out among many foods. */
const LEAST_HEAD_PX = 11;

/** There may be hundreds of foods, so one is drawn and then stamped. */
export class SmallSandboxPainter extends BoardPainter {
  #stamp?: { canvas: HTMLCanvasElement; palette: Palette };

  protected override paintPieces(frame: Frame): void {
    const foods = this.core.items();
    const stamp = this.#stampFor(frame);
    // Whole pixels are copied, where anything else would be resampled.
    const corner = (cells: number): number => this.wallPx + Math.round(cells * this.cellPx);
    frame.context.save();
    frame.context.resetTransform();
    for (const { x, y } of foods) frame.context.drawImage(stamp, corner(x), corner(y));
    frame.context.restore();
    drawSnake(frame, this.core, {
      targets: foods.slice(0, 1),
      swallowed: this.meals.stepsAt(frame),
      headSize: Math.max(1, LEAST_HEAD_PX * frame.pixelRatio / this.cellPx),
    });
  }

  /** A new layout brings a new palette, so the stamp also follows the size of a cell. */
  #stampFor(frame: Frame): HTMLCanvasElement {
    if (this.#stamp?.palette !== frame.palette) {
      const side = Math.ceil(this.cellPx);
      const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
      const context = canvas.getContext("2d")!;
      context.setTransform(this.cellPx, 0, 0, this.cellPx, this.cellPx / 2, this.cellPx / 2);
      drawFood({ ...frame, context });
      this.#stamp = { canvas, palette: frame.palette };
    }
    return this.#stamp.canvas;
  }
}
