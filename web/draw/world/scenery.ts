// Each of these paints one cell, a unit across around the origin.

import type { Context } from "../shapes.ts";

const CORNER_RADIUS = 0.42;
/** How much of a wall's side shows under its top. */
const WALL_HEIGHT = 0.3;
const WALL_SIDE = "#0000004d";

export const TUFT = new Path2D("M-.17 .16L-.27 -.08M0 .16V-.2M.17 .16L.27 -.08");

export function fillCell(context: Context, colour: string): void {
  context.fillStyle = colour;
  context.fillRect(-0.5, -0.5, 1, 1);
}

/**
 * A block that joins its neighbours, and is rounded where it has none. `open` is by `Way`.
 * `glaze` is laid over its top.
 */
export function drawBlock(
  context: Context,
  colour: string,
  open: readonly boolean[],
  glaze?: string,
): void {
  const radius = (way: number): number => open[way] && open[(way + 1) % 4] ? CORNER_RADIUS : 0;
  function fill(style: string, bottom: number): void {
    context.fillStyle = style;
    if (!open.some((_, way) => radius(way))) return context.fillRect(-0.5, -0.5, 1, bottom + 0.5);
    context.beginPath();
    context.moveTo(0, -0.5);
    context.arcTo(0.5, -0.5, 0.5, 0, radius(0));
    context.arcTo(0.5, bottom, 0, bottom, radius(1));
    context.arcTo(-0.5, bottom, -0.5, -0.5, radius(2));
    context.arcTo(-0.5, -0.5, 0, -0.5, radius(3));
    context.fill();
  }
  const bottom = open[2] ? 0.5 - WALL_HEIGHT : 0.5;
  if (open[2]) {
    fill(colour, 0.5);
    fill(WALL_SIDE, 0.5);
  }
  fill(colour, bottom);
  if (glaze) fill(glaze, bottom);
}
