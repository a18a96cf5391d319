// Tiles that a snake can lie on, and those that are walls for a while.

import { TileRule } from "../../../../core-as/abi/tiles.ts";
import { angleOf } from "../../head.ts";
import { drawAt, fillOval, fillPath, FULL_TURN, strokePath } from "../../shapes.ts";
import { type Brush, drawBlock, faintly, PLATE } from "./brush.ts";

/** A gate shows the time to its change in this many parts. */
export const GATE_PARTS = 8;
/** In the last of them it has begun to move. */
const WARNING_PARTS = 2;

const ARROW = new Path2D("M.3 0L0 -.27V-.1H-.28V.1H0V.27Z");
const BOLT = new Path2D("M.1 -.34L-.22 .06H-.02L-.1 .34L.22 -.08H.02Z");
const WAVES = new Path2D([-0.2, 0, 0.2].map((y) => `M-.28 ${y}q.14 -.14 .28 0t.28 0`).join(""));
const CRACKS = new Path2D(
  "M-.1 -.44L.02 -.2L-.08 0L.1 .18L.04 .44M-.08 0L-.28 .08L-.44 0M.02 -.2L.26 -.14L.44 -.24M.1 .18L.3 .24",
);
const CORNERS = new Path2D(
  "M-.38 -.16V-.38H-.16M.16 -.38H.38V-.16M.38 .16V.38H.16M-.16 .38H-.38V.16",
);
const CROSS = new Path2D("M-.13 -.13L.13 .13M.13 -.13L-.13 .13");
const BARS = new Path2D("M-.22 -.3V.15M0 -.3V.15M.22 -.3V.15");
const SUNKEN_BARS = new Path2D("M-.22 .02V.15M0 .02V.15M.22 .02V.15");
const SCALES = new Path2D("M-.36 -.08L-.18 -.3L.18 .14L.36 -.08L.18 -.3L-.18 .14Z");

function drawPlate({ context }: Brush, colour: string, opacity = 0.18): void {
  faintly(context, opacity, () => fillPath(context, colour, PLATE));
}

export function drawOneWay(brush: Brush, way: number): void {
  const { context, colours } = brush;
  drawPlate(brush, colours.metal, 0.14);
  drawAt(context, 0, 0, 1, () => {
    context.rotate(angleOf(way));
    fillPath(context, colours.metal, ARROW);
    strokePath(context, colours.metal, 0.06, ARROW);
  });
}

export function drawFast(brush: Brush): void {
  drawPlate(brush, brush.palette.prize, 0.3);
  fillPath(brush.context, brush.colours.hues[1], BOLT);
}

export function drawSlow(brush: Brush): void {
  drawPlate(brush, brush.colours.hues[0]);
  strokePath(brush.context, brush.colours.hues[0], 0.07, WAVES);
}

/** It has the colour of the wall that it will become. */
export function drawCrumbling(brush: Brush): void {
  drawPlate(brush, brush.colours.wall, 0.42);
  strokePath(brush.context, brush.colours.field, 0.07, CRACKS);
}

export function drawMark({ context, colours }: Brush): void {
  strokePath(context, colours.wood, 0.1, CORNERS);
  strokePath(context, colours.wood, 0.1, CROSS);
}

/** Shut, it is a block of bars, with a line that runs out. Open, it is a dial in the floor, from which they rise. */
export function drawGate(brush: Brush, isShut: boolean, partsLeft: number): void {
  const { context, colours, palette } = brush;
  const isChanging = partsLeft <= WARNING_PARTS;
  const share = partsLeft / GATE_PARTS;
  if (isShut) {
    drawBlock(context, colours.metal);
    strokePath(context, colours.onHue, 0.1, isChanging ? SUNKEN_BARS : BARS);
    context.fillStyle = palette.prize;
    context.fillRect(-0.34, 0.32, 0.68 * share, 0.09);
    return;
  }
  const colour = isChanging ? palette.danger : colours.metal;
  drawPlate(brush, colour, isChanging ? 0.3 : 0.12);
  const dial = new Path2D();
  dial.arc(0, 0, 0.38, -FULL_TURN / 4, FULL_TURN * (share - 1 / 4));
  strokePath(context, colour, 0.06, dial);
  if (isChanging) drawAt(context, 0, 0.05, 0.8, () => strokePath(context, colour, 0.12, BARS));
  else for (const x of [-0.18, 0, 0.18]) fillOval(context, colour, x, 0, 0.055);
}

/** Shed skin, which pales and then cracks as its last meal comes near. */
export function drawMoulted({ context, colours }: Brush, mealsLeft: number): void {
  drawBlock(context, colours.skin);
  const age = TileRule.MoultMeals - mealsLeft;
  faintly(context, 0.18 * age, () => fillPath(context, colours.field, PLATE));
  strokePath(context, colours.skin, 0.06, PLATE);
  if (age === 0) strokePath(context, colours.field, 0.06, SCALES);
  else strokePath(context, colours.field, 0.045 * age, CRACKS);
}
