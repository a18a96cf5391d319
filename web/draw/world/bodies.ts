import { addLine, addTail, along, BODY_RADIUS, SHADE_DEPTH, taperOf } from "../body.ts";
import type { Position } from "../geometry.ts";
import { type Context, fillPath, strokePath } from "../shapes.ts";
import type { HeadPlace, Strand } from "./strands.ts";

const MARK_LENGTH = 0.3;
const MARK_WIDTH = 0.16;

export interface Skin {
  readonly head: string;
  readonly body: string;
  /** A lip under the body. It doubles the cost of drawing. */
  readonly shade?: string;
  /** Dashes along the spine. They cost a call each, so they are best kept for the player. */
  readonly mark?: string;
}

/** A head where it is drawn, between cells. `place` is the record that its game gave. */
export interface DrawnHead<Place extends HeadPlace = HeadPlace> extends Position {
  readonly skin: number;
  readonly way: number;
  readonly place: Place;
}

interface Batch {
  readonly trunk: Path2D;
  readonly tails: Path2D;
  readonly marks: Position[][];
}

/** Draws strands between steps, a few calls for each skin, and returns where their heads go. */
export function drawBodies(
  context: Context,
  strands: readonly Strand[],
  glide: number,
  skinOf: (skin: number) => Skin,
  step = 0,
): DrawnHead[] {
  const batches: Batch[] = [];
  const heads: DrawnHead[] = [];
  for (const { skin, points, way, head, vacated } of strands) {
    const batch = batches[skin] ??= { trunk: new Path2D(), tails: new Path2D(), marks: [] };
    const end = Math.max(0, points.length - 1 - (head?.stride ?? 0) * (1 - glide));
    const tip = Math.min(end, (vacated ?? 0) * glide);
    const taper = vacated === undefined ? 0 : taperOf(end - tip);
    addLine(batch.trunk, points, tip + taper, end);
    addTail(batch.tails, points, tip, tip + taper);
    if (skinOf(skin).mark) {
      // The head may be out of sight, so dashes are not measured from it. A segment is on a black
      // square of the chequer every second step: those that are on even steps carry one.
      const first = Math.ceil(tip + taper / 3 - glide);
      const skip = (points[0].x + points[0].y + first + step) & 1;
      for (let at = first + skip + glide; at < end - MARK_LENGTH; at += 2) {
        batch.marks.push([along(points, at), along(points, at + MARK_LENGTH)]);
      }
    }
    if (head) heads.push({ ...along(points, end), skin, way, place: head });
  }

  batches.forEach(({ trunk, tails, marks }, skin) => {
    const { body, shade, mark } = skinOf(skin);
    function fill(colour: string): void {
      strokePath(context, colour, 2 * BODY_RADIUS, trunk);
      fillPath(context, colour, tails);
    }
    if (shade) {
      context.translate(0, SHADE_DEPTH);
      fill(shade);
      context.translate(0, -SHADE_DEPTH);
    }
    fill(body);
    if (!mark) return;
    // Rectangles are many times cheaper to draw than strokes.
    context.fillStyle = mark;
    for (const [from, to] of marks) {
      const width = Math.abs(to.x - from.x) + MARK_WIDTH;
      const height = Math.abs(to.y - from.y) + MARK_WIDTH;
      context.fillRect((from.x + to.x - width) / 2, (from.y + to.y - height) / 2, width, height);
    }
  });
  return heads;
}
