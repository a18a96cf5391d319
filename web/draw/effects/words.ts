// The words of effects. The context's units are pixels, and `age` runs from 0 to 1.

import type { Position } from "../geometry.ts";
import type { Frame } from "../painter.ts";
import { easeOut } from "./pieces.ts";

/** Readies the context to write, and returns the text's width. */
function setType({ context, palette }: Frame, text: string, sizePx: number, age: number): number {
  context.globalAlpha = Math.min(1, 12 * age, 3.5 * (1 - age));
  // A size that stays whole and still lets the browser reuse its glyphs.
  context.font = `800 ${Math.round(sizePx)}px ${palette.font}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineCap = context.lineJoin = "round";
  return context.measureText(text).width;
}

/** Points that float from where they were won: up, or down where the top edge is near. */
export function drawPoints(
  frame: Frame,
  text: string,
  from: Position,
  sizePx: number,
  age: number,
): void {
  const { context, palette, width, calm } = frame;
  const marginPx = setType(frame, text, sizePx, age) / 2 + sizePx / 4;
  const risePx = sizePx * (calm ? 1.4 : 1.1 + 1.2 * easeOut(age));
  const x = Math.round(Math.max(marginPx, Math.min(width - marginPx, from.x)));
  const y = Math.round(from.y + (from.y < 2.9 * sizePx ? risePx : -risePx));
  context.strokeStyle = palette.pupil;
  context.lineWidth = Math.round(sizePx / 4.5);
  context.strokeText(text, x, y);
  context.fillStyle = palette.eye;
  context.fillText(text, x, y);
}

/** A gold label that drops in at the top of the board, clear of the play. */
export function drawBadge(frame: Frame, text: string, sizePx: number, age: number): void {
  const { context, palette, width, calm } = frame;
  const halfPx = setType(frame, text, sizePx, age) / 2;
  const x = Math.round(width / 2);
  const y = Math.round(sizePx * (calm ? 2 : 3 * easeOut(5 * age) - 1));
  context.strokeStyle = palette.prize;
  context.lineWidth = 1.8 * sizePx;
  context.beginPath();
  context.moveTo(x - halfPx, y);
  context.lineTo(x + halfPx, y);
  context.stroke();
  context.fillStyle = palette.pupil;
  context.fillText(text, x, y + Math.round(0.05 * sizePx));
}
