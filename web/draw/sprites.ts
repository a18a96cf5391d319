// Copying a picture to whole pixels costs far less than drawing its paths again.

import type { Size } from "./geometry.ts";
import type { Frame } from "./painter.ts";
import type { Palette } from "./palette.ts";
import type { Context } from "./shapes.ts";

/** Sends "restored" when any canvas comes back blank, as after the device has slept. */
export const canvasRestorations = new EventTarget();

let announcement = 0;

/** Canvases come back by the dozen, and are told of together. */
function announceRestoration(): void {
  cancelAnimationFrame(announcement);
  announcement = requestAnimationFrame(() =>
    canvasRestorations.dispatchEvent(new Event("restored"))
  );
}

/** The one way to a context that is kept, so that no loss of its pixels goes unnoticed. */
export function contextOf(
  canvas: HTMLCanvasElement,
  alpha: boolean,
  willReadFrequently?: boolean,
): Context {
  canvas.addEventListener("contextrestored", announceRestoration);
  return canvas.getContext("2d", { alpha, willReadFrequently })!;
}

/** The context of a canvas that is not on the page. */
export function offscreen(
  { width, height }: Size,
  { alpha = true, willReadFrequently }: CanvasRenderingContext2DSettings = {},
): Context {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return contextOf(canvas, alpha, willReadFrequently);
}

/** For a picture that is painted once. It needs no memory that the screen shares, which is slow to get. */
export const SMALL_PICTURE = { willReadFrequently: true };

/** A square picture. `draw` has the origin at its centre, and its edges at ±1. */
export function makeSprite(sidePx: number, draw: (context: Context) => void): HTMLCanvasElement {
  const side = Math.max(1, Math.round(sidePx));
  const context = offscreen({ width: side, height: side }, SMALL_PICTURE);
  context.setTransform(side / 2, 0, 0, side / 2, side / 2, side / 2);
  draw(context);
  return context.canvas;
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

/** Keeps what `make` returns until the canvas's size or theme changes or it is restored: each brings a new palette. */
export function perLayout<Value, Rest extends unknown[]>(
  make: (frame: Frame, ...rest: Rest) => Value,
): (frame: Frame, ...rest: Rest) => Value {
  let kept: { palette: Palette; value: Value } | undefined;
  return (frame, ...rest) => {
    const { palette } = frame;
    if (kept?.palette !== palette) kept = { palette, value: make(frame, ...rest) };
    return kept.value;
  };
}
