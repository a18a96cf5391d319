import { type Box, wrapped } from "../geometry.ts";
import type { Context } from "../shapes.ts";
import { offscreen } from "../sprites.ts";
import { type Camera, PIXEL_PARTS } from "./camera.ts";
import type { Sight } from "./sight.ts";
import type { Backdrop } from "./world_look.ts";

/** Each update paints one stretched row again. While nothing moves, one is made after this many frames. */
const IDLE_FRAMES = 5;

/** Painting on a canvas that has been drawn from makes the browser copy all of it. So the ground is this many a side. */
const PAGES = 4;

/** Paints the whole of a box of pixels, and nothing outside it, as the cell at (x, y). */
export type CellPainter = (context: Context, box: Box, code: number, x: number, y: number) => void;

export interface GroundCells {
  /** For each cell in sight, a number that says what it shows. */
  codes(): ArrayLike<number>;
  /** If not, a place of the canvas that scrolls on to a cell of the same code is left as it is. */
  readonly differByPlace: boolean;
  readonly paint: CellPainter;
}

/** Codes that differ by place are below this. */
const CODE_LIMIT = 2 ** 16;

/**
 * All that stands still (ground, walls, food), kept in a picture that wraps round as the view scrolls.
 * A cell is painted only when it comes into sight or changes, and a frame copies pixels.
 */
export class Ground implements Backdrop {
  /** Row by row. */
  readonly #pages: Context[];
  readonly #columns: number;
  readonly #rows: number;
  /** Which cell each place of the canvas shows, and what it held. */
  readonly #shown: Float64Array;
  #version?: number;
  /** From this row of the canvas on, cells are still those of another size, stretched. */
  #stretchedFrom = Infinity;
  #framesSinceUpdate = 0;

  /**
   * Painting every cell at once can stall a slow device, just when its resolution is lowered to help it.
   * So a ground starts from the picture of a `previous` one of another size, and paints over it by and by.
   */
  constructor(
    private readonly sight: Sight,
    private readonly camera: Camera,
    private readonly cellPx: number,
    private readonly cells: GroundCells,
    previous?: Ground,
  ) {
    const { columns, rows } = sight.area;
    const whole = (cells: number): number =>
      PAGES * PIXEL_PARTS * Math.ceil(cells / (PAGES * PIXEL_PARTS));
    const source = previous && previous.cellPx !== cellPx &&
        previous.#columns >= columns - 2 && previous.#rows >= rows - 2
      ? previous
      : undefined;
    this.#columns = source ? source.#columns : whole(columns);
    this.#rows = source ? source.#rows : whole(rows);
    const size = { width: this.#columns / PAGES * cellPx, height: this.#rows / PAGES * cellPx };
    this.#pages = Array.from({ length: PAGES * PAGES }, () => offscreen(size, { alpha: false }));
    this.#shown = source ? source.#shown : new Float64Array(this.#columns * this.#rows).fill(NaN);
    if (!source) return;
    this.#pages.forEach((page, place) =>
      page.drawImage(source.#pages[place].canvas, 0, 0, size.width, size.height)
    );
    this.#stretchedFrom = 0;
  }

  forget(): void {
    this.#shown.fill(NaN);
    this.#version = undefined;
  }

  draw(context: Context): void {
    const { cellPx, camera, sight: { area } } = this;
    const firstColumn = wrapped(area.left + camera.x.laps, this.#columns);
    const firstRow = wrapped(area.top + camera.y.laps, this.#rows);
    const isOverdue = this.#stretchedFrom < this.#rows && ++this.#framesSinceUpdate > IDLE_FRAMES;
    if (this.#version !== this.sight.version || isOverdue) this.#update(firstColumn, firstRow);
    this.#version = this.sight.version;
    const left = Math.round((area.left - firstColumn) * cellPx);
    const top = Math.round((area.top - firstRow) * cellPx);
    const [wide, high] = [this.#columns / PAGES, this.#rows / PAGES];
    for (let down = Math.floor(firstRow / high); down * high < firstRow + area.rows; down++) {
      for (
        let across = Math.floor(firstColumn / wide);
        across * wide < firstColumn + area.columns;
        across++
      ) {
        const { canvas } = this.#pages[down % PAGES * PAGES + across % PAGES];
        context.drawImage(canvas, left + across * wide * cellPx, top + down * high * cellPx);
      }
    }
  }

  #update(firstColumn: number, firstRow: number): void {
    const { sight } = this;
    const { left, top, columns, rows } = sight.area;
    const { differByPlace } = this.cells, codes = this.cells.codes();
    const shown = this.#shown, width = this.#columns;
    shown.fill(NaN, this.#stretchedFrom * width, ++this.#stretchedFrom * width);
    this.#framesSinceUpdate = 0;
    // The outermost cells are never on screen, and a wall there could not see its neighbours.
    for (let column = 1; column < columns - 1; column++) {
      const x = sight.boardX(left + column);
      const across = (firstColumn + column) % width;
      for (let row = 1, down = firstRow + 1; row < rows - 1; row++, down++) {
        if (down === this.#rows) down = 0;
        const code = codes[row * columns + column];
        const y = sight.boardY(top + row);
        const key = differByPlace ? (y * 2 ** 16 + x) * CODE_LIMIT + code : code;
        if (shown[down * width + across] === key) continue;
        shown[down * width + across] = key;
        this.#paint(across, down, code, x, y);
      }
    }
  }

  #paint(across: number, down: number, code: number, x: number, y: number): void {
    const { cellPx } = this;
    const [columns, rows] = [this.#columns / PAGES, this.#rows / PAGES];
    const page = this.#pages[Math.floor(down / rows) * PAGES + Math.floor(across / columns)];
    across %= columns;
    down %= rows;
    const left = Math.round(across * cellPx), wide = Math.round((across + 1) * cellPx) - left;
    const top = Math.round(down * cellPx), high = Math.round((down + 1) * cellPx) - top;
    this.cells.paint(page, { x: left, y: top, width: wide, height: high }, code, x, y);
  }
}
