import { Cell } from "../../../core-as/abi/cell.ts";
import { wrapped } from "../geometry.ts";
import type { Context } from "../shapes.ts";
import { offscreen } from "../sprites.ts";
import { type Camera, PIXEL_PARTS } from "./camera.ts";
import type { Sight } from "./sight.ts";
import type { Backdrop } from "./world_look.ts";

/** Paints a whole cell, one unit across around the origin, and nothing outside it. */
export type CellPainter = (context: Context, x: number, y: number, cell: number) => void;

/**
 * All that stands still (ground, walls, food), kept on a canvas that wraps round as the view scrolls.
 * A cell is painted only when it comes into sight or changes, and a frame copies pixels.
 */
export class Ground implements Backdrop {
  readonly #context: Context;
  readonly #columns: number;
  readonly #rows: number;
  /** Which cell each place of the canvas shows, and what it held. */
  readonly #shown: Float64Array;
  #version?: number;

  constructor(
    private readonly sight: Sight,
    private readonly camera: Camera,
    private readonly cellPx: number,
    private readonly paintCell: CellPainter,
  ) {
    const whole = (cells: number): number => PIXEL_PARTS * Math.ceil(cells / PIXEL_PARTS);
    this.#columns = whole(sight.area.columns);
    this.#rows = whole(sight.area.rows);
    const size = { width: this.#columns * cellPx, height: this.#rows * cellPx };
    this.#context = offscreen(size, { alpha: false });
    this.#shown = new Float64Array(this.#columns * this.#rows);
    this.forget();
  }

  forget(): void {
    this.#shown.fill(NaN);
    this.#version = undefined;
  }

  draw(context: Context): void {
    const { cellPx, camera, sight: { area } } = this;
    const { canvas } = this.#context;
    const firstColumn = wrapped(area.left + camera.x.laps, this.#columns);
    const firstRow = wrapped(area.top + camera.y.laps, this.#rows);
    if (this.#version !== this.sight.version) this.#update(firstColumn, firstRow);
    this.#version = this.sight.version;
    const left = Math.round((area.left - firstColumn) * cellPx);
    const top = Math.round((area.top - firstRow) * cellPx);
    const right = left + this.#columns * cellPx, bottom = top + this.#rows * cellPx;
    context.drawImage(canvas, left, top);
    context.drawImage(canvas, right, top);
    context.drawImage(canvas, left, bottom);
    context.drawImage(canvas, right, bottom);
  }

  #update(firstColumn: number, firstRow: number): void {
    const { sight, cellPx } = this;
    const { left, top, columns, rows } = sight.area;
    const edge = (place: number): number => Math.round(place * cellPx);
    // The outermost cells are never on screen, and a wall there could not see its neighbours.
    for (let row = 1; row < rows - 1; row++) {
      const y = sight.boardY(top + row);
      const down = (firstRow + row) % this.#rows;
      for (let column = 1; column < columns - 1; column++) {
        const x = sight.boardX(left + column);
        const across = (firstColumn + column) % this.#columns;
        const held = sight.cells[row * columns + column];
        const cell = held < Cell.Body ? held : Cell.Free;
        const key = (y * 2 ** 16 + x) * Cell.Body + cell;
        if (this.#shown[down * this.#columns + across] === key) continue;
        this.#shown[down * this.#columns + across] = key;
        const [wide, high] = [edge(across + 1) - edge(across), edge(down + 1) - edge(down)];
        const [centreX, centreY] = [edge(across) + wide / 2, edge(down) + high / 2];
        this.#context.setTransform(wide, 0, 0, high, centreX, centreY);
        this.paintCell(this.#context, x, y, cell);
      }
    }
  }
}
