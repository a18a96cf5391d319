import type { Layer, Moment, Painter, Projection } from "./painter.ts";
import { type Palette, readPalette } from "./palette.ts";
import { contextOf } from "./sprites.ts";

/** A canvas with its painter: sized in whole device pixels, so that cells are sharp and seamless. */
export class Surface {
  /** That of the last frame. */
  projection: Projection = { scale: 1, left: 0, top: 0 };
  readonly #context: CanvasRenderingContext2D;
  readonly #layers = new Set<Layer>();
  #palette!: Palette;
  #pixelRatio = 1;
  #calm = false;

  constructor(readonly canvas: HTMLCanvasElement, readonly painter: Painter) {
    this.#context = contextOf(canvas, false);
  }

  /** Takes in the present theme, and the room that there is in CSS pixels. */
  layOut(roomWidth: number, roomHeight: number, calm: boolean): void {
    const { canvas } = this;
    const ratio = this.#pixelRatio = devicePixelRatio;
    const { width, height } = this.painter.fit({
      width: Math.max(1, Math.floor(roomWidth * ratio)),
      height: Math.max(1, Math.floor(roomHeight * ratio)),
    });
    canvas.width = Math.max(1, width);
    canvas.height = Math.max(1, height);
    canvas.style.width = `${width / ratio}px`;
    canvas.style.height = `${height / ratio}px`;
    this.#palette = readPalette(canvas);
    this.#calm = calm;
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
    this.projection = this.painter.paint(frame);
    context.restore();
    for (const layer of this.#layers) {
      context.save();
      layer(frame, this.projection);
      context.restore();
    }
  }
}
