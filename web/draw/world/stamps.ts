import type { Position, Size } from "../geometry.ts";
import { angleOf } from "../head.ts";
import type { Frame, Projection } from "../painter.ts";
import { offscreen } from "../sprites.ts";

/** Something that is painted once and then copied. Its size is in cells. */
export interface Stamp extends Size {
  /** Around the origin, in cells. */
  paint(frame: Frame): void;
}

/** A finished picture, with its size in pixels. */
export interface Print extends Size {
  image: CanvasImageSource;
}

/** A browser must check a canvas for changes at each copy, so a bitmap takes its place when ready. */
export function printOf(canvas: HTMLCanvasElement): Print {
  const print: Print = { width: canvas.width, height: canvas.height, image: canvas };
  // Without a bitmap, the canvas goes on serving.
  createImageBitmap(canvas).then((bitmap) => print.image = bitmap, () => {});
  return print;
}

/** It is painted once and read once, so it needs no memory that the screen shares. */
const SMALL_PICTURE = { willReadFrequently: true };

/** Copies stamps to whole pixels of the close view: one call, where paths would take dozens. */
export class Stamps {
  #prints = new WeakMap<Stamp, Print>();
  #frame?: Frame;
  #projection!: Projection;

  /** Called for each frame, before anything is put. */
  prepare(frame: Frame, projection: Projection): void {
    if (frame.palette !== this.#frame?.palette) this.#prints = new WeakMap();
    this.#frame = frame;
    this.#projection = projection;
  }

  /** Centres a stamp on a point. The frame's context has cells as its units. */
  put(stamp: Stamp, { x, y }: Position): void {
    const { image, width, height } = this.#prints.get(stamp) ?? this.#print(stamp);
    const { scale, left, top } = this.#projection;
    this.#frame!.context.drawImage(
      image,
      (Math.round(left + x * scale - width / 2) - left) / scale,
      (Math.round(top + y * scale - height / 2) - top) / scale,
      width / scale,
      height / scale,
    );
  }

  #print(stamp: Stamp): Print {
    const { scale } = this.#projection;
    const size = { width: Math.ceil(stamp.width * scale), height: Math.ceil(stamp.height * scale) };
    const context = offscreen(size, SMALL_PICTURE);
    context.setTransform(scale, 0, 0, scale, size.width / 2, size.height / 2);
    stamp.paint({ ...this.#frame!, context });
    const print = printOf(context.canvas);
    this.#prints.set(stamp, print);
    return print;
  }
}

export function squareStamp(side: number, paint: Stamp["paint"]): Stamp {
  return { width: side, height: side, paint };
}

/** A stamp for each `Way`, of something that is painted facing right. */
export function turnedStamps(side: number, paint: Stamp["paint"]): Stamp[] {
  return [0, 1, 2, 3].map((way) =>
    squareStamp(side, (frame) => {
      frame.context.rotate(angleOf(way));
      paint(frame);
    })
  );
}
