// The words of effects. The context's units are pixels, and `age` runs from 0 to 1.

import type { Position } from "../geometry.ts";
import type { Frame } from "../painter.ts";
import type { Palette } from "../palette.ts";
import { offscreen } from "../sprites.ts";
import { easeOut } from "./pieces.ts";

/** Setting type costs far more than copying it, so words are made into a picture once. */
export function setWords(
  palette: Palette,
  text: string,
  sizePx: number,
  isBadge: boolean,
): HTMLCanvasElement {
  const context = offscreen({ width: 1, height: 1 }, { willReadFrequently: true });
  const font = context.font = `800 ${Math.round(sizePx)}px ${palette.font}`;
  const halfPx = context.measureText(text).width / 2;
  const [x, y] = [Math.ceil(halfPx + sizePx * (isBadge ? 0.9 : 0.25)), Math.ceil(0.9 * sizePx)];
  // A new size resets the context.
  Object.assign(context.canvas, { width: 2 * x, height: 2 * y });
  context.font = font;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineCap = context.lineJoin = "round";
  context.strokeStyle = isBadge ? palette.prize : palette.pupil;
  context.fillStyle = isBadge ? palette.pupil : palette.eye;
  context.lineWidth = isBadge ? 1.8 * sizePx : Math.round(sizePx / 4.5);
  if (isBadge) context.stroke(new Path2D(`M${x - halfPx} ${y}H${x + halfPx}`));
  else context.strokeText(text, x, y);
  context.fillText(text, x, isBadge ? y + Math.round(0.05 * sizePx) : y);
  return context.canvas;
}

function drawWords(
  { context }: Frame,
  words: HTMLCanvasElement,
  x: number,
  y: number,
  age: number,
): void {
  context.globalAlpha = Math.min(1, 12 * age, 3.5 * (1 - age));
  context.drawImage(words, Math.round(x) - words.width / 2, Math.round(y) - words.height / 2);
}

/** Points that float from where they were won: up, or down where the top edge is near. */
export function drawPoints(
  frame: Frame,
  words: HTMLCanvasElement,
  from: Position,
  sizePx: number,
  age: number,
): void {
  const marginPx = words.width / 2;
  const risePx = sizePx * (frame.calm ? 1.4 : 1.1 + 1.2 * easeOut(age));
  const x = Math.max(marginPx, Math.min(frame.width - marginPx, from.x));
  drawWords(frame, words, x, from.y + (from.y < 2.9 * sizePx ? risePx : -risePx), age);
}

/** A gold label that drops in at the top of the board, clear of the play. */
export function drawBadge(
  frame: Frame,
  words: HTMLCanvasElement,
  sizePx: number,
  age: number,
): void {
  drawWords(
    frame,
    words,
    frame.width / 2,
    sizePx * (frame.calm ? 2 : 3 * easeOut(5 * age) - 1),
    age,
  );
}
