// What lies or stands on the floor. Things that belong together share an emblem or a digit, and a hue.

import { drawFood } from "../../food.ts";
import {
  drawAt,
  fillLabel,
  fillOval,
  fillPath,
  starPath,
  strokePath,
  strokeRing,
} from "../../shapes.ts";
import { type Brush, drawBlock, faintly, PLATE, SHADOW, SHINE } from "./brush.ts";

/** Each is two units across. */
const EMBLEMS = [
  new Path2D("M.9 0A.9 .9 0 1 0 -.9 0A.9 .9 0 1 0 .9 0"),
  new Path2D("M0 -1L1.05 .8H-1.05Z"),
  new Path2D("M-.8 -.8H.8V.8H-.8Z"),
  starPath(5, 1.15, 0.55),
  starPath(2, 1.15, 0.85),
];
const KEY_BLADE = new Path2D("M0 -.05V.4M0 .38H.17M0 .22H.13");
const PLANKS = new Path2D("M-.32 -.33H.32V.18H-.32ZL.32 .18M.32 -.33L-.32 .18");
const SLATS = new Path2D("M-.4 -.38H.4V.24H-.4ZM-.4 .08H.4");
const CAGE = new Path2D("M-.4 .42V-.1Q-.4 -.44 0 -.44T.4 -.1V.42ZM-.15 -.42V.42M.15 -.42V.42");
const CAGE_LOCK = new Path2D("M-.42 .05H.42V.45H-.42Z");
const CAPSULE = new Path2D("M-.19 0H.19");
const CAPSULE_END = new Path2D("M0 -.16H.19A.16 .16 0 0 1 .19 .16H0Z");
const SWIRL = new Path2D("M.4 0A.4 .4 0 0 1 0 .4M-.4 0A.4 .4 0 0 1 0 -.4");
const ARCH = new Path2D("M-.38 .44V-.06A.38 .38 0 0 1 .38 -.06V.44Z");
const PORTCULLIS = new Path2D("M-.13 -.4V.44M.13 -.4V.44M-.38 -.06H.38M-.38 .2H.38");
const RAYS = starPath(10, 0.5, 0.36);
const WING = new Path2D("M.16 0Q.36 -.42 .66 -.34Q.66 -.16 .54 -.12Q.56 .04 .4 .04Q.34 .14 .16 0");
const CROSSED_EYES = new Path2D(
  "M-.21 -.07l.13 .13m0 -.13l-.13 .13M.08 -.07l.13 .13m0 -.13l-.13 .13M-.12 .23q.06 -.07 .12 0t.12 0",
);

function drawEmblem(
  { context }: Brush,
  pair: number,
  colour: string,
  y: number,
  size: number,
): void {
  drawAt(context, 0, y, size, () => fillPath(context, colour, EMBLEMS[pair]));
}

export function drawKey(brush: Brush, pair: number): void {
  const { context, colours } = brush;
  strokePath(context, colours.hues[pair], 0.11, KEY_BLADE);
  drawEmblem(brush, pair, colours.hues[pair], -0.19, 0.28);
  drawEmblem(brush, pair, colours.onHue, -0.17, 0.12);
}

export function drawDoor(brush: Brush, pair: number): void {
  const { context, colours } = brush;
  drawBlock(context, colours.hues[pair]);
  drawEmblem(brush, pair, colours.onHue, -0.06, 0.25);
}

/** What is left of a door whose key has been taken. */
export function drawOpenDoor(brush: Brush, pair: number): void {
  faintly(brush.context, 0.2, () => drawEmblem(brush, pair, brush.colours.hues[pair], 0, 0.2));
}

export function drawCrate({ context, colours }: Brush): void {
  drawBlock(context, colours.wood);
  faintly(context, 0.6, () => strokePath(context, colours.onHue, 0.07, PLANKS));
}

export function drawCratedFood(brush: Brush): void {
  const { context, colours } = brush;
  drawBlock(context, colours.wood);
  context.fillStyle = colours.field;
  context.fillRect(-0.36, -0.36, 0.72, 0.56);
  drawAt(context, 0, -0.08, 0.7, () => drawFood(brush));
  strokePath(context, colours.wood, 0.1, SLATS);
}

export function drawLockedFood(brush: Brush, pair: number): void {
  const { context, colours } = brush;
  drawAt(context, 0, -0.08, 0.74, () => drawFood(brush));
  strokePath(context, colours.hues[pair], 0.08, CAGE);
  fillPath(context, colours.hues[pair], CAGE_LOCK);
  drawEmblem(brush, pair, colours.onHue, 0.26, 0.16);
}

export function drawPoison(brush: Brush): void {
  drawFood(brush, brush.colours.poison);
  strokePath(brush.context, brush.colours.onHue, 0.06, CROSSED_EYES);
}

export function drawPill({ context, colours, palette }: Brush): void {
  fillOval(context, SHADOW, 0, 0.38, 0.26, 0.07);
  drawAt(context, 0, 0, 1, () => {
    context.rotate(-0.7);
    strokePath(context, colours.hues[3], 0.42, CAPSULE);
    fillPath(context, palette.eye, CAPSULE_END);
    fillOval(context, SHINE, -0.16, -0.08, 0.1, 0.035);
  });
}

function drawDigit({ context, colours, palette }: Brush, pair: number): void {
  context.fillStyle = colours.onHue;
  fillLabel(context, palette.font, String(pair + 1), 0, 0, 0.56);
}

function drawSwirl({ context, timeMs, calm }: Brush, colour: string, size: number): void {
  drawAt(context, 0, 0, size, () => {
    context.rotate(calm ? 0 : timeMs / 400);
    strokePath(context, colour, 0.07, SWIRL);
  });
}

export function drawPortal(brush: Brush, pair: number): void {
  fillOval(brush.context, brush.colours.hues[pair], 0, 0, 0.49);
  faintly(brush.context, 0.65, () => drawSwirl(brush, brush.colours.onHue, 1));
  drawDigit(brush, pair);
}

/** Under a food that leads to another. */
export function drawPairRing(brush: Brush, pair: number): void {
  const { context, colours } = brush;
  faintly(context, 0.25, () => fillOval(context, colours.hues[pair], 0, 0, 0.56));
  drawSwirl(brush, colours.hues[pair], 1.35);
}

/** Over it, where there are several pairs. */
export function drawPairDigit(brush: Brush, pair: number): void {
  drawAt(brush.context, 0.3, 0.3, 0.66, () => {
    fillOval(brush.context, brush.colours.hues[pair], 0, 0, 0.36);
    drawDigit(brush, pair);
  });
}

export function drawWings({ context, palette, colours, timeMs, calm }: Brush): void {
  for (const side of [-1, 1]) {
    drawAt(context, 0, 0, 1, () => {
      context.scale(side, 1);
      context.rotate(calm ? 0 : 0.3 * Math.sin(timeMs / 90));
      fillPath(context, palette.eye, WING);
      strokePath(context, colours.metal, 0.04, WING);
    });
  }
}

/** An arch with a chequered way through: barred until all food is eaten, and then alight. */
export function drawExit(
  { context, colours, palette, timeMs, calm }: Brush,
  isOpen: boolean,
): void {
  if (isOpen) {
    drawAt(context, 0, 0, 1.5, () => {
      context.rotate(calm ? 0 : timeMs / 1500);
      faintly(context, 0.55, () => fillPath(context, palette.prize, RAYS));
    });
  }
  context.save();
  context.clip(ARCH);
  fillPath(context, palette.eye, PLATE);
  context.fillStyle = palette.pupil;
  for (let square = 0; square < 20; square++) {
    const [column, row] = [square % 4, square >> 2];
    if ((column + row) & 1) context.fillRect(0.19 * column - 0.38, 0.19 * row - 0.51, 0.19, 0.19);
  }
  if (!isOpen) faintly(context, 0.8, () => fillPath(context, colours.field, PLATE));
  context.restore();
  if (!isOpen) strokePath(context, colours.metal, 0.08, PORTCULLIS);
  strokePath(context, isOpen ? palette.accent : colours.metal, 0.11, ARCH);
}

/** Where a snake's body passes from one food of a pair to the other. */
export function drawJumpRing({ context, colours }: Brush): void {
  strokeRing(context, colours.hues[0], 0.08, 0.45);
}
