// The moving parts of effects. `age` runs from 0 to 1. Each colour is one path, which keeps them cheap.

import type { Frame } from "../painter.ts";
import { cssColour } from "../palette.ts";
import { addCircle, type Context, FULL_TURN, strokeRing } from "../shapes.ts";
import { speckle } from "../speckle.ts";
import type { Effect } from "./pool.ts";
import type { Burst, Ring, Tint } from "./specs.ts";

/** Any number of steps of this angle spreads evenly round a circle, so a thinned burst stays round. */
const GOLDEN_ANGLE = 2.39996;
const CONFETTI_COUNT = 48;
const CONFETTI_TINTS: readonly Tint[] = ["prize", "accent", "food", "eye"];
/** The most chance figures that a piece has. */
const TRAITS = 4;

export function easeOut(age: number): number {
  return 1 - (1 - Math.min(1, age)) ** 3;
}

/** Seems random, from 0 to 1, and is the same in every frame. */
function scatter(seed: number, piece: number, trait: number): number {
  return speckle(seed, piece * TRAITS + trait);
}

function colourOf({ palette }: Frame, { colour }: Effect, tint: Tint): string {
  if (tint !== "meal") return palette[tint];
  return colour ? cssColour(colour) : palette.own("crumbs") || palette.food;
}

/** Around the origin. For reduced motion it keeps one size, and only fades. */
export function drawRing(frame: Frame, effect: Effect, ring: Ring, age: number): void {
  if (age >= 1) return;
  const { context, calm } = frame;
  const spread = calm ? 0.5 : easeOut(age);
  context.globalAlpha = 0.8 * (1 - age);
  const radius = ring.fromRadius + (ring.toRadius - ring.fromRadius) * spread;
  strokeRing(context, colourOf(frame, effect, ring.tint), ring.width * (1 - 0.6 * spread), radius);
}

function addStar(context: Context, x: number, y: number, radius: number, tilt: number): void {
  context.moveTo(x + radius * Math.cos(tilt), y + radius * Math.sin(tilt));
  for (let corner = 1; corner < 8; corner++) {
    const reach = corner % 2 ? 0.4 * radius : radius;
    const angle = tilt + corner * FULL_TURN / 8;
    context.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
  }
}

/** Pieces that fly from the origin, slow down and shrink away. */
export function drawBurst(frame: Frame, effect: Effect, burst: Burst, age: number): void {
  if (age >= 1) return;
  const { context } = frame;
  const { shape, tints, reach, size } = burst;
  const { seed } = effect;
  const count = Math.round(burst.count * effect.detail);
  context.globalAlpha = Math.min(1, 3 * (1 - age));
  context.lineCap = "round";
  context.lineWidth = size;
  for (const [first, tint] of tints.entries()) {
    context.beginPath();
    for (let piece = first; piece < count; piece += tints.length) {
      const angle = seed + piece * GOLDEN_ANGLE;
      const farthest = reach * (0.6 + 0.4 * scatter(seed, piece, 0));
      const distance = farthest * (0.2 + 0.8 * easeOut(age));
      const x = distance * Math.cos(angle);
      const y = distance * Math.sin(angle);
      const radius = size * (0.6 + 0.6 * scatter(seed, piece, 1)) * (1 - age * age);
      const fall = 0.5 * age * age;
      if (shape === "crumb") addCircle(context, x, y + fall, radius);
      else if (shape === "star") addStar(context, x, y + fall, radius, angle + 2 * age);
      else {
        const tail = 0.55 + 0.45 * age;
        context.moveTo(tail * x, tail * y);
        context.lineTo(x, y);
      }
    }
    context.fillStyle = context.strokeStyle = colourOf(frame, effect, tint);
    if (shape === "spark") context.stroke();
    else context.fill();
  }
}

/** Paper thrown up from the canvas's lower corners. The context's units are pixels. */
export function drawConfetti(frame: Frame, effect: Effect, unitPx: number, age: number): void {
  const { context, width, height } = frame;
  const { seed } = effect;
  const count = Math.round(CONFETTI_COUNT * effect.detail);
  const thrown = easeOut(2 * age);
  context.globalAlpha = Math.min(1, 4 * (1 - age));
  for (const [first, tint] of CONFETTI_TINTS.entries()) {
    context.beginPath();
    for (let piece = first; piece < count; piece += CONFETTI_TINTS.length) {
      const turn = FULL_TURN * scatter(seed, piece, 0) + 9 * age * (scatter(seed, piece, 1) + 0.4);
      const across = width * (0.04 + 0.6 * scatter(seed, piece, 2)) * thrown;
      const x = (piece & 4 ? across : width - across) + 0.4 * unitPx * Math.sin(turn);
      const y = height * (1 - (0.5 + 0.55 * scatter(seed, piece, 3)) * thrown + 0.45 * age * age);
      const alongX = 0.26 * unitPx * Math.cos(turn);
      const alongY = 0.26 * unitPx * Math.sin(turn);
      // Its width swells and narrows as it tumbles.
      const breadth = 0.4 + 0.25 * Math.sin(1.3 * turn);
      context.moveTo(x + alongX - breadth * alongY, y + alongY + breadth * alongX);
      context.lineTo(x + alongX + breadth * alongY, y + alongY - breadth * alongX);
      context.lineTo(x - alongX + breadth * alongY, y - alongY - breadth * alongX);
      context.lineTo(x - alongX - breadth * alongY, y - alongY + breadth * alongX);
    }
    context.fillStyle = colourOf(frame, effect, tint);
    context.fill();
  }
}
