// Everything here is drawn in the field's units, around the point between the craft's feet.

import type { Frame } from "../../draw/painter.ts";
import { drawAt, fillOval, fillPath, strokePath } from "../../draw/shapes.ts";

const LEGS = new Path2D(
  "M-9 -15L-15 -1M-9 -9L-13 -6M-18 -.7H-12M9 -15L15 -1M9 -9L13 -6M18 -.7H12",
);
const NOZZLE = new Path2D("M-2.5 -9H2.5L4.5 -4.5H-4.5Z");
const STAGE = new Path2D("M-9 -18H9L11 -16V-10L9 -8H-9L-11 -10V-16Z");
const FOIL_SHADE = new Path2D("M4 -18H9L11 -16V-10L9 -8H4ZM-5 -18H-4V-8H-5Z");
const CABIN = new Path2D("M-4 -32H4L9 -27V-21L6 -18H-6L-9 -21V-27Z");
const FLAME = new Path2D("M-1 0Q-1.5 .35 0 1Q1.5 .35 1 0Z");

const NOZZLE_HEIGHT = 4.5;
/** From higher up, the engine raises no dust. */
export const DUST_HEIGHT = 80;
const DUST_PUFFS = 14;

function fill({ context, palette }: Frame, colour: string, path: Path2D): void {
  fillPath(context, palette.own(colour), path);
}

export function drawStage(frame: Frame): void {
  fill(frame, "lander-hull", NOZZLE);
  fill(frame, "lander-foil", STAGE);
  fillPath(frame.context, "#0003", FOIL_SHADE);
}

export function drawCabin(frame: Frame): void {
  const { context, palette } = frame;
  fill(frame, "lander-hull", CABIN);
  fillOval(context, palette.own("lander-sky"), 0, -25, 4);
  fillOval(context, palette.own("lander-sea"), 0, -25, 3);
  fillOval(context, "#fffc", -1, -26, 0.9);
}

export function drawCraft(frame: Frame): void {
  strokePath(frame.context, frame.palette.own("lander-hull"), 1.4, LEGS);
  drawStage(frame);
  drawCabin(frame);
}

/** The ground, `height` below, cuts it short and spreads it. */
export function drawFlame(frame: Frame, height: number): void {
  const { context, timeMs, calm } = frame;
  const flicker = calm ? 0 : 2.5 * Math.sin(timeMs / 23) + 1.5 * Math.sin(timeMs / 61);
  const length = Math.min(30 + flicker, height + NOZZLE_HEIGHT + 1);
  for (const [colour, share] of [["lander-flame", 1], ["lander-star", 0.6]] as const) {
    drawAt(context, 0, -NOZZLE_HEIGHT, share, () => {
      context.scale(7 - length / 12, length);
      fill(frame, colour, FLAME);
    });
  }
}

/** Puffs that an engine at `height` blows along the ground. The origin is on the ground. */
export function drawDust({ context, palette, timeMs, calm }: Frame, height: number): void {
  const strength = 1 - height / DUST_HEIGHT;
  for (let puff = 0; puff < DUST_PUFFS && strength > 0; puff++) {
    const age = ((calm ? 0 : timeMs / 650) + puff / DUST_PUFFS) % 1;
    const radius = 2 + 7 * age;
    const x = (puff % 2 ? 1 : -1) * (8 + 58 * age);
    context.globalAlpha = 0.7 * strength * (1 - age);
    fillOval(context, palette.own("lander-ground"), x, -age * (3 + 5 * (puff % 3)), radius);
  }
  context.globalAlpha = 1;
}
