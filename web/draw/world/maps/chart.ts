import type { Box } from "../../geometry.ts";
import { project, type Projection } from "../../painter.ts";
import type { Palette } from "../../palette.ts";
import type { Context } from "../../shapes.ts";
import { offscreen } from "../../sprites.ts";
import type { Area } from "../sight.ts";
import type { WorldLook } from "../world_look.ts";

/** What the maps need to know of a world. */
export type MapLook = Pick<
  WorldLook,
  "scene" | "board" | "mapColour" | "minimapSpan" | "minimapSamplesPerFrame"
>;

/** The projection that puts an area in the middle of a box, by default as large as fits. */
export function fitting(
  { left, top, columns, rows }: Area,
  box: Box,
  scale: number = Math.min(box.width / columns, box.height / rows),
): Projection {
  return {
    scale,
    left: box.x + box.width / 2 - (left + (columns - 1) / 2) * scale,
    top: box.y + box.height / 2 - (top + (rows - 1) / 2) * scale,
  };
}

const pixels = new Map<string, number>();

/** A CSS colour as a word of `ImageData`. */
function pixelOf(colour: string): number {
  let pixel = pixels.get(colour);
  if (pixel === undefined) {
    const context = document.createElement("canvas").getContext("2d", {
      willReadFrequently: true,
    })!;
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    pixels.set(colour, pixel = new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0]);
  }
  return pixel;
}

/**
 * A picture of an area that is taken again while it changes, a few rows of samples at a time.
 * It is kept at the size at which it shows: scaling it in each frame would cost ten times the copy.
 */
export class Chart {
  readonly #context: Context;
  readonly #image: ImageData;
  readonly #words: Uint32Array;
  readonly #cellsPerSample: number;
  /** In cells from the top of the picture being taken. */
  #nextRow = 0;
  #taking?: Area;
  #shown?: Area;
  /** That of the scene when the last picture was begun. */
  #version?: number;
  #samplesAhead = 0;

  /** Areas of `columns` by `rows` cells get at most `resolution` samples along their longer side. */
  constructor(
    { columns, rows }: Area,
    resolution: number,
    readonly cellPx: number,
    private readonly look: MapLook,
    readonly palette: Palette,
  ) {
    this.#cellsPerSample = Math.ceil(Math.max(columns, rows) / resolution);
    this.#image = new ImageData(this.#pixel(columns), this.#pixel(rows));
    this.#context = offscreen(this.#image, { alpha: false });
    // Rows that are yet to be taken would otherwise show as a glaring blank.
    this.#words = new Uint32Array(this.#image.data.buffer).fill(pixelOf(palette.field));
  }

  get isBeingTaken(): boolean {
    return !!this.#taking;
  }

  /** Whether the picture that shows takes in a point. */
  covers(x: number, y: number): boolean {
    const { left, top, columns, rows } = this.#shown ?? { left: 0, top: 0, columns: 0, rows: 0 };
    return x >= left && y >= top && x < left + columns && y < top + rows;
  }

  /** Takes a whole picture at once. The next then waits for as many samples, and is no staler for it. */
  takeWhole(area: Area): void {
    this.refresh(area, Infinity);
    this.#samplesAhead = area.columns * area.rows / this.#cellsPerSample ** 2;
  }

  /** Takes about this many samples. A picture shows once it is whole; the first, as it grows. */
  refresh(area: Area, samples: number): void {
    if (!this.#taking) {
      if (this.#version === this.look.scene.version) return;
      if ((this.#samplesAhead -= samples) > 0) return;
      this.#version = this.look.scene.version;
    }
    const cells = this.#cellsPerSample;
    // Always sampling the same cells keeps a scrolling picture from shimmering.
    const snapped = (edge: number): number => cells * Math.floor(edge / cells);
    const taking = this.#taking ??= { ...area, left: snapped(area.left), top: snapped(area.top) };
    for (; samples > 0 && this.#nextRow < area.rows; samples -= area.columns / cells) {
      this.#takeRow(taking, this.#nextRow);
      this.#nextRow += cells;
    }
    const whole = this.#nextRow >= area.rows;
    if (whole || (this.#shown ??= taking) === taking) {
      this.#context.putImageData(this.#image, 0, 0);
      this.#shown = taking;
    }
    if (whole) [this.#nextRow, this.#taking] = [0, undefined];
  }

  draw(context: Context, { scale, left, top }: Projection): void {
    project(context, {
      scale: scale / this.cellPx,
      left: Math.round(left + (this.#shown!.left - 0.5) * scale),
      top: Math.round(top + (this.#shown!.top - 0.5) * scale),
    });
    context.drawImage(this.#context.canvas, 0, 0);
  }

  /** Copies the part that falls in a box. The context's units are pixels. */
  copy(context: Context, { scale, left, top }: Projection, { x, y, width, height }: Box): void {
    const ratio = this.cellPx / scale;
    const fromX = ratio * (x - Math.round(left + (this.#shown!.left - 0.5) * scale));
    const fromY = ratio * (y - Math.round(top + (this.#shown!.top - 0.5) * scale));
    const { canvas } = this.#context;
    context.drawImage(canvas, fromX, fromY, ratio * width, ratio * height, x, y, width, height);
  }

  #pixel(cells: number): number {
    return Math.ceil(cells * this.cellPx);
  }

  #takeRow({ left, top, columns }: Area, row: number): void {
    const { look, palette } = this;
    const { width } = this.#image;
    const cells = this.#cellsPerSample, words = this.#words;
    const start = this.#pixel(row) * width;
    // Most samples are like the last, so each new colour is filled in to the end of the row.
    for (let column = 0, last = ""; column < columns; column += cells) {
      const colour = look.mapColour(palette, left + column, top + row, cells);
      if (colour !== last) words.fill(pixelOf(colour), start + this.#pixel(column), start + width);
      last = colour;
    }
    for (let to = start + width; to < this.#pixel(row + cells) * width; to += width) {
      words.copyWithin(to, start, start + width);
    }
  }
}
