import { HEADINGS } from "../engine/binding/inputs.ts";
import type { Scene } from "../engine/binding/scene.ts";
import type { Position } from "./geometry.ts";
import type { Frame } from "./painter.ts";
import { drawAt, fillOval, fillPath, starPath, strokePath } from "./shapes.ts";

export interface Head extends Position {
  /** The `Way` that it faces. */
  readonly way: number;
  readonly colour: string;
  /** In cells; 1 by default. */
  readonly size?: number;
  /** What the eyes follow. */
  readonly gaze?: Position;
  readonly dead?: boolean;
}

// Drawn facing right.
const SKULL = new Path2D(
  "M-.46 0C-.46 -.56 .12 -.54 .4 -.3C.6 -.14 .6 .14 .4 .3C.12 .54 -.46 .56 -.46 0",
);
const EYE = { x: 0.05, y: 0.23 };
const TONGUE = new Path2D("M.5 0H.74M.86 -.09L.74 0L.86 .09");
const SHUT_EYE = new Path2D("M-.08 -.08L.08 .08M.08 -.08L-.08 .08");
const IMPACT = starPath(7, 0.42, 0.2);

const TONGUE_EVERY_MS = 2400;
const TONGUE_OUT_MS = 350;

/** How the player's head faces and fares at this moment. */
export function headPose(frame: Frame, scene: Scene): Pick<Head, "way" | "dead" | "colour"> {
  return {
    way: frame.nextTurn ? HEADINGS.indexOf(frame.nextTurn) : scene.way,
    dead: scene.cause !== null,
    colour: frame.palette.snakeHead,
  };
}

/** The same for the player of another game, who is drawn in ink. */
export function ghostPose(frame: Frame, ghost: Scene): Pick<Head, "way" | "dead" | "colour"> {
  return { ...headPose({ ...frame, nextTurn: undefined }, ghost), colour: frame.palette.ink };
}

/** The turn that makes something drawn facing right face a `Way`. */
export function angleOf(way: number): number {
  return (way - 1) * Math.PI / 2;
}

/** A head is plain unless it has crashed or its tongue is out. Then `drawFace` and `drawPupils` are all of it. */
export function isPlain({ calm, timeMs }: Frame, { dead }: Head): boolean {
  return !dead && (calm || timeMs % TONGUE_EVERY_MS >= TONGUE_OUT_MS);
}

export function drawHead(frame: Frame, head: Head): void {
  const { context, palette } = frame;
  const { x, y, way, colour, size = 1, dead } = head;
  drawAt(context, x, y, size, () => {
    context.rotate(angleOf(way));
    if (dead) drawImpact(frame);
    else if (!isPlain(frame, head)) strokePath(context, palette.danger, 0.06, TONGUE);
    drawFace(frame, colour);
    for (const side of dead ? [-1, 1] : []) {
      drawAt(
        context,
        EYE.x,
        side * EYE.y,
        1,
        () => strokePath(context, palette.pupil, 0.06, SHUT_EYE),
      );
    }
  });
  if (!dead) drawPupils(frame, head);
}

/** All that never moves, around the origin and facing right. */
export function drawFace({ context, palette }: Frame, colour: string): void {
  fillPath(context, colour, SKULL);
  for (const side of [-1, 1]) {
    fillOval(context, "#0005", 0.42, side * 0.1, 0.03);
    fillOval(context, palette.eye, EYE.x, side * EYE.y, 0.175);
  }
}

export function drawPupils({ context, palette }: Frame, { x, y, way, size = 1, gaze }: Head): void {
  const facing = angleOf(way);
  const glance = gaze ? Math.atan2(gaze.y - y, gaze.x - x) : facing;
  const cos = size * Math.cos(facing), sin = size * Math.sin(facing);
  const midX = x + EYE.x * cos + 0.07 * size * Math.cos(glance);
  const midY = y + EYE.x * sin + 0.07 * size * Math.sin(glance);
  fillOval(context, palette.pupil, midX - EYE.y * sin, midY + EYE.y * cos, 0.1 * size);
  fillOval(context, palette.pupil, midX + EYE.y * sin, midY - EYE.y * cos, 0.1 * size);
}

/** Marks what the head ran into. */
function drawImpact({ context, palette }: Frame): void {
  drawAt(context, 0.62, 0, 1, () => {
    strokePath(context, palette.eye, 0.1, IMPACT);
    fillPath(context, palette.danger, IMPACT);
  });
}
