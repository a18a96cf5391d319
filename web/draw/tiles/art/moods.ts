// What the twists do to the look of a snake.

import type { Stretch } from "../../board/stretches.ts";
import { addLine, SHADE_DEPTH } from "../../body.ts";
import type { Frame } from "../../painter.ts";
import { addCircle, drawAt, fillPath, FULL_TURN, starPath, strokePath } from "../../shapes.ts";
import type { Joint } from "../runs.ts";

const BEAD_RADIUS = 0.41;
const THREAD_WIDTH = 0.09;
const DIZZY_STARS = 4;
const STAR = starPath(5, 0.2, 0.09);
const WAIT_SIGN = new Path2D("M.6 -.32Q.74 0 .6 .32");

/** A snake with holes: beads on a thread that a head can cross. They shrink towards the `tip` of its tail. */
export function drawBeads(
  { context, palette }: Frame,
  points: readonly Joint[],
  [from, to]: Stretch,
  tip: number = -Infinity,
): void {
  const [thread, beads, marks] = [new Path2D(), new Path2D(), new Path2D()];
  addLine(thread, points, from, to);
  for (let index = Math.ceil(from); index <= to; index++) {
    const { x, y, isGap = true } = points[index];
    if (isGap) continue;
    addCircle(beads, x, y, BEAD_RADIUS * Math.min(1, 0.6 + 0.2 * (index - tip)));
    addCircle(marks, x, y, 0.1);
  }
  strokePath(context, palette.snakeBody, THREAD_WIDTH, thread);
  drawAt(context, 0, SHADE_DEPTH, 1, () => fillPath(context, palette.snakeShade, beads));
  fillPath(context, palette.snakeBody, beads);
  fillPath(context, palette.snakeMark, marks);
}

/** Stars that circle a head, and go out one by one as the poison wears off. */
export function drawDizziness({ context, palette, timeMs, calm }: Frame, shareLeft: number): void {
  for (let star = 0; star < DIZZY_STARS * shareLeft; star++) {
    const angle = FULL_TURN * star / DIZZY_STARS + (calm ? 0.8 : timeMs / 260);
    drawAt(context, 0.68 * Math.cos(angle), 0.68 * Math.sin(angle), 1, () => {
      strokePath(context, palette.pupil, 0.05, STAR);
      fillPath(context, palette.prize, STAR);
    });
  }
}

/** A cushion before a head that faces right, and waits at an obstacle. */
export function drawWaiting({ context, palette }: Frame): void {
  strokePath(context, palette.pupil, 0.2, WAIT_SIGN);
  strokePath(context, palette.prize, 0.13, WAIT_SIGN);
}
