import type { Size } from "./geometry.ts";
import type { Layer, Moment, Painter } from "./painter.ts";
import { type Palette, readPalette } from "./palette.ts";
import { contextOf } from "./sprites.ts";

/** A canvas with its painter: sized in whole device pixels, so that cells are sharp and seamless. */
export class Surface {
  readonly #context: CanvasRenderingContext2D;
  readonly #layers = new Set<Layer>();
  #palette!: Palette;
  /** On the page, in CSS pixels. */
  #size: Size = { width: 1, height: 1 };
  /** What it is shown within. */
  #room: Size = { width: Infinity, height: Infinity };
  #pixelRatio = 1;
  #calm = false;

  constructor(readonly canvas: HTMLCanvasElement, readonly painter: Painter) {
    this.#context = contextOf(canvas, false);
  }

  /**
   * Takes in the present theme, and the room that there is in CSS pixels. Below a `resolution` of 1 the
   * canvas keeps its size on the page, and has that share of the pixels along each side.
   */
  layOut(roomWidth: number, roomHeight: number, calm: boolean, resolution = 1): void {
    const { canvas } = this;
    // Before any change to the canvas, after which the browser would work out its styles anew.
    this.#palette = readPalette(canvas);
    const fit = (width: number, height: number): Size =>
      this.painter.fit({
        width: Math.max(1, Math.floor(width)),
        height: Math.max(1, Math.floor(height)),
      });
    const shown = fit(roomWidth * devicePixelRatio, roomHeight * devicePixelRatio);
    const drawn = resolution < 1 ? fit(shown.width * resolution, shown.height * resolution) : shown;
    canvas.width = Math.max(1, drawn.width);
    canvas.height = Math.max(1, drawn.height);
    this.#size = { width: shown.width / devicePixelRatio, height: shown.height / devicePixelRatio };
    this.shrinkTo(this.#room);
    this.#pixelRatio = devicePixelRatio * canvas.width / Math.max(1, shown.width);
    this.#calm = calm;
  }

  /** Shows the same pixels within a smaller room, or at their own size again. Nothing is drawn anew. */
  shrinkTo(room: Size): void {
    this.#room = room;
    const { width, height } = this.#size;
    const share = Math.min(1, room.width / width, room.height / height);
    this.canvas.style.width = `${share * width}px`;
    this.canvas.style.height = `${share * height}px`;
  }

  /** Draws a layer over every frame, until `signal` aborts. */
  addLayer(layer: Layer, signal: AbortSignal): void {
    this.#layers.add(layer);
    signal.addEventListener("abort", () => this.#layers.delete(layer));
  }

  paint(moment: Moment): void {
    const context = this.#context;
    const frame = {
      ...moment,
      context,
      width: this.canvas.width,
      height: this.canvas.height,
      pixelRatio: this.#pixelRatio,
      palette: this.#palette,
      calm: this.#calm,
    };
    context.save();
    const projection = this.painter.paint(frame);
    context.restore();
    for (const layer of this.#layers) {
      context.save();
      layer(frame, projection);
      context.restore();
    }
  }
}
