import type { Layer, Moment, Painter, Projection } from "./painter.ts";
import { type Palette, readPalette } from "./palette.ts";
import { Strain } from "./strain.ts";

/** A canvas with its painter: sized in whole device pixels, so that cells are sharp and seamless. */
export class Surface {
  readonly layers = new Set<Layer>();
  /** That of the last frame. */
  projection: Projection = { scale: 1, left: 0, top: 0 };
  readonly #context: CanvasRenderingContext2D;
  #palette!: Palette;
  #pixelRatio = 1;
  #calm = false;
  #room = { width: 0, height: 0 };
  #strain? = new Strain();

  constructor(readonly canvas: HTMLCanvasElement, readonly painter: Painter) {
    this.#context = canvas.getContext("2d", { alpha: false })!;
  }

  /** Takes in the present theme, and the room that there is in CSS pixels. */
  layOut(roomWidth: number, roomHeight: number, calm: boolean): void {
    const { canvas } = this;
    this.#room = { width: roomWidth, height: roomHeight };
    const ratio = this.#pixelRatio = this.#strain
      ? devicePixelRatio
      : Math.max(1, devicePixelRatio / 2);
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

  /** Call once a frame. If the device cannot keep up with a painter that prefers speed, it halves the resolution. */
  notePace(timeMs: number): void {
    if (!this.painter.prefersSpeed || this.#pixelRatio <= 1 || !this.#strain?.noteFrame(timeMs)) {
      return;
    }
    this.#strain = undefined;
    this.layOut(this.#room.width, this.#room.height, this.#calm);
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
    for (const layer of this.layers) {
      context.save();
      layer(frame, this.projection);
      context.restore();
    }
  }
}
