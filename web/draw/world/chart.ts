import type { Context } from "../shapes.ts";
import type { Area } from "./sight.ts";

/** The colour of the cell that stands for a square of `cells` a side. */
export type ColourAt = (x: number, y: number, cells: number) => string;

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

/** A picture of an area, a pixel for each sample, that is taken again and again a few rows at a time. */
export class Chart {
  readonly #canvas = document.createElement("canvas");
  readonly #image: ImageData;
  readonly #cellsPerSample: number;
  #row = 0;
  #taking?: Area;
  #shown?: Area;

  /** Areas of `columns` by `rows` cells get at most `resolution` samples along their longer side. */
  constructor(
    { columns, rows }: Area,
    resolution: number,
    private readonly colourAt: ColourAt,
  ) {
    const cells = this.#cellsPerSample = Math.ceil(Math.max(columns, rows) / resolution);
    this.#image = new ImageData(
      this.#canvas.width = Math.ceil(columns / cells),
      this.#canvas.height = Math.ceil(rows / cells),
    );
  }

  /** Takes about this many samples. A picture shows once it is whole; the first, as it grows. */
  refresh(area: Area, samples: number): void {
    const { width, height, data } = this.#image;
    const words = new Uint32Array(data.buffer);
    const cells = this.#cellsPerSample;
    // Always sampling the same cells keeps a scrolling picture from shimmering.
    const snapped = (edge: number): number => cells * Math.floor(edge / cells);
    const taking = this.#taking ??= {
      left: snapped(area.left),
      top: snapped(area.top),
      columns: area.columns,
      rows: area.rows,
    };
    for (; samples > 0 && this.#row < height; samples -= width, this.#row++) {
      const y = taking.top + this.#row * cells;
      for (let column = 0; column < width; column++) {
        const colour = this.colourAt(taking.left + column * cells, y, cells);
        words[this.#row * width + column] = pixelOf(colour);
      }
    }
    if (this.#row === height || (this.#shown ??= taking) === taking) {
      this.#canvas.getContext("2d")!.putImageData(this.#image, 0, 0);
      this.#shown = taking;
    }
    if (this.#row === height) [this.#row, this.#taking] = [0, undefined];
  }

  /** In a context whose units are cells. */
  draw(context: Context): void {
    const { left, top, columns, rows } = this.#shown!;
    context.drawImage(this.#canvas, left - 0.5, top - 0.5, columns, rows);
  }
}
