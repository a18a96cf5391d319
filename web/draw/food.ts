import type { Frame } from "./painter.ts";
import { fillOval, strokePath } from "./shapes.ts";

const SHINE = "#fff7";
const STEM = new Path2D("M0 -.2Q0 -.36 -.07 -.43");

/** An apple around the origin, one unit across. */
export function drawFood({ context, palette }: Frame, colour: string = palette.food): void {
  fillOval(context, "#0002", 0, 0.38, 0.28, 0.08);
  strokePath(context, palette.leaf, 0.06, STEM);
  fillOval(context, colour, -0.1, 0.07, 0.26, 0.32, -0.25);
  fillOval(context, colour, 0.1, 0.07, 0.26, 0.32, 0.25);
  fillOval(context, palette.leaf, 0.15, -0.34, 0.15, 0.07, -0.5);
  fillOval(context, SHINE, -0.18, -0.03, 0.05, 0.09, 0.4);
}
