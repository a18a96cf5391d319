// Everything here is drawn in the field's units, around the point between the craft's feet.

import type { Frame } from "../../painter.ts";
import { drawAt, fillOval, strokePath } from "../../shapes.ts";
import { scatter } from "./backdrop.ts";

const LEGS = new Path2D(
  "M-9 -15L-15 -1M-9 -9L-13 -6M-18 -.7H-12M9 -15L15 -1M9 -9L13 -6M18 -.7H12",
);
const BROKEN_LEG = new Path2D("M-6 -1L2 -7L7 -1");
const NOZZLE = new Path2D("M-2.5 -9H2.5L4.5 -4.5H-4.5Z");
const STAGE = new Path2D("M-9 -18H9L11 -16V-10L9 -8H-9L-11 -10V-16Z");
const FOIL_SHADE = new Path2D("M4 -18H9L11 -16V-10L9 -8H4ZM-5 -18H-4V-8H-5Z");
const CABIN = new Path2D("M-4 -32H4L9 -27V-21L6 -18H-6L-9 -21V-27Z");
const FLAME = new Path2D("M-1 0Q-1.5 .35 0 1Q1.5 .35 1 0Z");
const FLAG_POLE = new Path2D("M0 0V-26");
const FLAG = new Path2D("M0 -26L14 -21.5L0 -17Z");

const NOZZLE_HEIGHT = 4.5;
const DUST_HEIGHT = 80;
const DUST_PUFFS = 14;
const SHARDS = 14;

function fill({ context, palette }: Frame, colour: string, path: Path2D): void {
  context.fillStyle = palette.own(colour);
  context.fill(path);
}

function drawStage(frame: Frame): void {
  fill(frame, "lander-hull", NOZZLE);
  fill(frame, "lander-foil", STAGE);
  frame.context.fillStyle = "#0003";
  frame.context.fill(FOIL_SHADE);
}

function drawCabin(frame: Frame): void {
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

/** `settled` runs from 0 at touchdown to 1, when all is at rest. */
export function drawLanded(frame: Frame, settled: number): void {
  drawDust(frame, DUST_HEIGHT * settled);
  drawCraft(frame);
  drawAt(frame.context, -32, 0, settled, () => {
    strokePath(frame.context, frame.palette.own("lander-hull"), 1, FLAG_POLE);
    fill(frame, "lander-safe", FLAG);
  });
}

/** The pieces fly further for a greater `speed`. */
export function drawWreck(frame: Frame, speed: number, settled: number): void {
  const { context, palette, timeMs, calm } = frame;
  const reach = Math.min(110, 22 + 3 * speed);
  const thrown = (share: number, turn: number, draw: () => void): void => {
    const lift = 3 * Math.abs(share) * reach * settled * (1 - settled);
    drawAt(context, share * reach * settled, -lift, 1, () => {
      context.rotate(turn * settled);
      draw();
    });
  };
  for (let puff = 0; puff < 6; puff++) {
    const age = ((calm ? 0 : timeMs / 3000) + puff / 6) % 1;
    context.globalAlpha = 0.3 * settled * (1 - age);
    fillOval(context, palette.own("lander-hull"), 12 * age * age, -8 - 52 * age, 3 + 8 * age);
  }
  context.globalAlpha = 1 - settled;
  fillOval(context, palette.own("lander-flame"), 0, -8, reach * 0.5 * Math.sqrt(settled));
  context.globalAlpha = 1;
  fillOval(context, "#0006", 0, 3, 14 + reach / 5, 3);
  thrown(0, 0.3, () => drawAt(context, 0, 9, 1, () => drawStage(frame)));
  thrown(-0.5, -2, () => drawAt(context, 5, 22, 1, () => drawCabin(frame)));
  for (const share of [-0.85, 0.6]) {
    thrown(share, 0, () => strokePath(context, palette.own("lander-hull"), 1.4, BROKEN_LEG));
  }
  const random = scatter();
  for (let shard = 0; shard < SHARDS; shard++) {
    context.fillStyle = palette.own(shard % 2 ? "lander-foil" : "lander-flame");
    thrown(2 * random() - 1, 9 * random(), () => context.fillRect(-1.5, -1, 3, 2));
  }
}
