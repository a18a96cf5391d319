import { addLine, BODY_RADIUS, SHADE_DEPTH } from "../body.ts";
import type { Frame } from "../painter.ts";
import { drawAt, fillPath, strokePath } from "../shapes.ts";
import type { Trail } from "./trail.ts";

/** There is one on each cell. */
const MARK_LENGTH = 0.2;

/** A part of a trail, between two places along its points. */
export type Stretch = [from: number, to: number];

export interface BodyParts {
  readonly stretches: readonly Stretch[];
  /** Nothing is drawn beyond this. */
  readonly limits: Stretch;
  /** Filled with the body, such as its tail. */
  readonly swellings?: Path2D;
  /** Whether the marks on its back move with the snake, or stay on their cells. */
  readonly marksGlide?: boolean;
}

/**
 * Draws parts of a body, in a context whose units are cells. Each coat reaches further than the
 * one under it, so that a stretch joins the body beside it without a seam.
 */
export function drawStretches(
  { context, palette }: Frame,
  trail: Pick<Trail, "points" | "copies">,
  parts: BodyParts,
): void {
  const { stretches, limits: [first, last], swellings, marksGlide } = parts;

  function coat(colour: string, width: number, reach: number, drop: number, isMarks = false): void {
    for (const [from, to] of stretches) {
      const line = new Path2D();
      const end = Math.min(last, to + reach);
      addLine(line, trail.points, Math.max(first, from - reach), end);
      context.lineDashOffset = marksGlide ? 0 : Math.ceil(end) - end + MARK_LENGTH / 2;
      for (const { x, y } of trail.copies) {
        drawAt(context, x, y + drop, 1, () => {
          strokePath(context, colour, width, line);
          if (swellings && !isMarks && from === stretches[0][0]) {
            fillPath(context, colour, swellings);
          }
        });
      }
    }
  }

  coat(palette.snakeShade, 2 * BODY_RADIUS, 0, SHADE_DEPTH);
  coat(palette.snakeBody, 2 * BODY_RADIUS, 1, 0);
  context.setLineDash([MARK_LENGTH, 1 - MARK_LENGTH]);
  coat(palette.snakeMark, 0.17, 1 + MARK_LENGTH, 0, true);
  context.setLineDash([]);
}
