import { Way } from "../../../../core-as/abi/input.ts";
import { STEP_X, STEP_Y } from "../../../engine/binding/board.ts";
import { fillPath, strokePath } from "../../shapes.ts";
import { speckle } from "../../speckle.ts";
import { fillCell, TUFT } from "../../world/scenery.ts";
import type { Look } from "../colours.ts";
import { type Brush, faintly, roundBox } from "./brush.ts";

export const ALL_SIDES = 15;
const CORNER_RADIUS = 0.26;
/** How much of a wall's side shows under its top. */
const WALL_HEIGHT = 0.24;
const ORNAMENTED_SHARE = 0.06;

/** By look: what lies on some of the floor, and two patterns for the tops of walls. */
const PATTERNS = [
  ["", "M.13 0A.13 .13 0 1 0 .13 .01", "M.13 0A.13 .13 0 1 0 .13 .01"],
  [
    "",
    "M-.26 -.04Q-.15 -.2 -.04 -.04M.04 .16Q.15 0 .26 .16",
    "M0 -.06Q.11 -.22 .22 -.06M-.24 .14Q-.13 -.02 -.02 .14",
  ],
  ["M-.26 0Q-.13 -.1 0 0T.26 0", "M-.3 0H.3M-.08 0V-.2M.14 0V.18", "M-.3 0H.3M.1 0V-.2M-.14 0V.18"],
  [
    "M0 -.2V.2M-.17 -.1L.17 .1M.17 -.1L-.17 .1",
    "M-.2 .08L.06 -.18M.02 .12L.16 -.02",
    "M-.06 .06L.08 -.08",
  ],
  ["M-.14 0H.14M0 -.14V.14", "", "M0 0H.01"],
  ["M-.2 -.1L-.04 0L-.08 .16M-.04 0L.2 -.06", "M-.22 -.12L-.06 -.02L0 .14M-.06 -.02L.2 -.1", ""],
].map(([floor, ...walls], look) => ({
  floor: look === 1 ? TUFT : new Path2D(floor),
  walls: walls.map((wall) => new Path2D(wall)),
}));

/** A bit for each `Way` in which the next cell is not a wall. */
export function openSidesOf(
  x: number,
  y: number,
  isWall: (x: number, y: number) => boolean,
): number {
  return STEP_X.reduce(
    (sides, dx, way) => isWall(x + dx, y + STEP_Y[way]) ? sides : sides | 1 << way,
    0,
  );
}

/** Which of four kinds of floor a cell has: bit 0 is its square of the chequer, and bit 1 an ornament. */
export function grainAt(x: number, y: number): number {
  return (x + y) & 1 | (speckle(x, y) < ORNAMENTED_SHARE ? 2 : 0);
}

export function drawFloor({ context, colours }: Brush, look: Look, grain: number): void {
  fillCell(context, grain & 1 ? colours.fieldAlt : colours.field);
  if (grain < 2) return;
  faintly(context, 0.22, () => strokePath(context, colours.wall, 0.06, PATTERNS[look].floor));
}

/** The shadow of a wall in the cell above. */
export function drawWallShadow({ context }: Brush): void {
  context.fillStyle = "#00000014";
  context.fillRect(-0.5, -0.5, 1, 0.16);
  context.fillRect(-0.5, -0.5, 1, 0.08);
}

/** It runs on into the walls beside it, and is rounded and trimmed where it ends. */
export function drawWall(
  { context, colours }: Brush,
  look: Look,
  grain: number,
  open: number,
): void {
  const isOpen = (way: number): boolean => (open >> way % 4 & 1) === 1;
  function shape(inset: number, lift: number): Path2D {
    const reach = (way: Way): number => isOpen(way) ? 0.5 - inset : 1;
    return roundBox(
      -reach(Way.Left),
      -reach(Way.Up),
      reach(Way.Right),
      reach(Way.Down) - lift,
      (corner) => isOpen(corner) && isOpen(corner + 1) ? CORNER_RADIUS - inset : 0,
    );
  }
  context.save();
  context.beginPath();
  context.rect(-0.5, -0.5, 1, 1);
  context.clip();
  fillPath(context, colours.wall, shape(0, 0));
  if (isOpen(Way.Down)) {
    fillPath(context, "#0005", shape(0, 0));
    fillPath(context, colours.wall, shape(0, WALL_HEIGHT));
  }
  strokePath(context, colours.trim, 0.06, shape(0.03, WALL_HEIGHT));
  if (isOpen(Way.Down)) context.translate(0, -WALL_HEIGHT / 2);
  // The inside of a thick wall is quieter than its edge, which is what a player must read.
  context.globalAlpha *= open ? 0.75 : 0.25;
  strokePath(context, colours.trim, 0.06, PATTERNS[look].walls[grain & 1]);
  context.restore();
}
