// Tiles are drawn around the origin, one unit across.

import type { Frame } from "../../painter.ts";
import type { Context } from "../../shapes.ts";
import type { TileColours } from "../colours.ts";

export interface Brush extends Frame {
  readonly colours: TileColours;
}

export const SHADOW = "#0003";
export const SHINE = "#fff6";

/** A rectangle with a radius for each corner, clockwise from the top right. */
export function roundBox(
  left: number,
  top: number,
  right: number,
  bottom: number,
  radiusAt: (corner: number) => number,
): Path2D {
  const path = new Path2D();
  path.moveTo((left + right) / 2, top);
  path.arcTo(right, top, right, bottom, radiusAt(0));
  path.arcTo(right, bottom, left, bottom, radiusAt(1));
  path.arcTo(left, bottom, left, top, radiusAt(2));
  path.arcTo(left, top, right, top, radiusAt(3));
  path.closePath();
  return path;
}

export const PLATE = roundBox(-0.45, -0.45, 0.45, 0.45, () => 0.14);
const BLOCK_TOP = roundBox(-0.45, -0.45, 0.45, 0.3, () => 0.14);

/** Something that stands on the floor and stops a snake. The middle of its top is a little above the origin. */
export function drawBlock(context: Context, colour: string): void {
  context.fillStyle = colour;
  context.fill(PLATE);
  context.fillStyle = "#0005";
  context.fill(PLATE);
  context.fillStyle = colour;
  context.fill(BLOCK_TOP);
}

export function faintly(context: Context, opacity: number, draw: () => void): void {
  const before = context.globalAlpha;
  context.globalAlpha *= opacity;
  draw();
  context.globalAlpha = before;
}
