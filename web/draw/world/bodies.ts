import { addLine, addTail, along, BODY_RADIUS, SHADE_DEPTH, taperOf, TIP_SHARE } from "../body.ts";
import type { Position } from "../geometry.ts";
import { type Context, fillPath, FULL_TURN, strokePath } from "../shapes.ts";
import type { HeadPlace, Strand } from "./strands.ts";

const DASH_LENGTH = 0.46;
const DASH_WIDTH = 0.16;

export interface Skin {
  readonly head: string;
  readonly body: string;
  /** A lip under the body. */
  readonly shade: string;
  /** How far the shade reaches all round the body, as an outline. */
  readonly rim: number;
  /** The colour of dashes along the spine, or what draws a pattern there in their place. */
  readonly mark: string | ((at: Position, way: number) => void);
}

/** A head where it is drawn, between cells. `place` is the record that its game gave. */
export interface DrawnHead extends Position {
  readonly skin: number;
  readonly way: number;
  readonly place: HeadPlace;
}

/** Where a strand starts, reaches its full width and ends between steps, in cells from its first point. */
interface Span {
  readonly tip: number;
  readonly base: number;
  readonly end: number;
}

/** An end of a straight piece of body. */
interface Joint extends Position {
  readonly radius: number;
}

function spanOf({ points, head, vacated }: Strand, glide: number): Span {
  const end = Math.max(0, points.length - 1 - (head?.stride ?? 0) * (1 - glide));
  const tip = Math.min(end, (vacated ?? 0) * glide);
  return { tip, base: vacated === undefined ? tip : tip + taperOf(end - tip), end };
}

function headOf({ points, head, skin, way }: Strand, end: number): DrawnHead | undefined {
  const { x, y } = along(points, end);
  return head && { x, y, skin, way, place: head };
}

function jointsOf({ points, corners }: Strand, { tip, base, end }: Span): Joint[] {
  const joints: Joint[] = [];
  function add(distance: number): void {
    const { x, y } = along(points, distance);
    const thinness = distance < base ? (base - distance) / (base - tip) : 0;
    joints.push({ x, y, radius: BODY_RADIUS * (1 - (1 - TIP_SHARE) * thinness) });
  }
  add(tip);
  for (const corner of corners) if (corner > tip && corner < base) add(corner);
  if (base > tip) add(base);
  for (const corner of corners) if (corner > base && corner < end) add(corner);
  add(end);
  return joints;
}

/** Discs and rectangles, one at a time, cost a fraction of one stroke with round corners. */
function fillJoints(context: Context, joints: Joint[], rim: number, drop: number): void {
  // A lip shows only where no body lies below.
  const isLip = drop > 0 && rim === 0;
  for (let index = 0; index < joints.length; index++) {
    const from = joints[index], to = joints[index + 1];
    const x = from.x, y = from.y + drop, near = from.radius + rim;
    if (!isLip || !(to?.y > from.y || joints[index - 1]?.y > from.y)) {
      context.beginPath();
      context.arc(x, y, near, 0, FULL_TURN);
      context.fill();
    }
    if (!to) break;
    const dx = to.x - x, dy = to.y - from.y, far = to.radius + rim;
    if (near !== far) {
      const acrossX = Math.sign(dy), acrossY = Math.sign(dx);
      context.beginPath();
      context.lineTo(x - acrossX * near, y - acrossY * near);
      context.lineTo(x + acrossX * near, y + acrossY * near);
      context.lineTo(x + dx + acrossX * far, y + dy + acrossY * far);
      context.lineTo(x + dx - acrossX * far, y + dy - acrossY * far);
      context.fill();
    } else if (dx) context.fillRect(x, y - near, dx, 2 * near);
    else if (!isLip) context.fillRect(x - near, y, 2 * near, dy);
  }
}

/** Draws a strand between steps, and returns where its head goes if it has one. */
export function drawBody(
  context: Context,
  strand: Strand,
  { body, shade, rim, mark }: Skin,
  glide: number,
  step: number,
): DrawnHead | undefined {
  const { points } = strand;
  const span = spanOf(strand, glide);
  const joints = jointsOf(strand, span);
  context.fillStyle = shade;
  fillJoints(context, joints, rim, Math.max(0, SHADE_DEPTH - rim / 2));
  context.fillStyle = body;
  fillJoints(context, joints, 0, 0);

  // The head may be out of sight, so marks are not measured from it. A segment is on a black
  // square of the chequer every second step: those that are on even steps carry one.
  const first = Math.ceil((span.tip + span.base) / 2 - glide);
  const skip = (points[0].x + points[0].y + first + step) & 1;
  if (typeof mark === "string") context.fillStyle = mark;
  for (let index = first + skip; index + glide < span.end; index += 2) {
    const from = points[index], to = points[index + 1];
    if (!from) continue;
    const dx = to.x - from.x, dy = to.y - from.y;
    const x = from.x + dx * glide, y = from.y + dy * glide;
    if (typeof mark !== "string") mark({ x, y }, dx ? 2 - dx : 1 + dy);
    else {
      const width = dx ? DASH_LENGTH : DASH_WIDTH, height = dx ? DASH_WIDTH : DASH_LENGTH;
      context.fillRect(x - width / 2, y - height / 2, width, height);
    }
  }
  return headOf(strand, span.end);
}

/** The same in one colour that may be see-through, where overlapping pieces would show. */
export function drawSilhouette(
  context: Context,
  strand: Strand,
  colour: string,
  glide: number,
): DrawnHead | undefined {
  const { tip, base, end } = spanOf(strand, glide);
  const [trunk, tail] = [new Path2D(), new Path2D()];
  addLine(trunk, strand.points, base, end);
  addTail(tail, strand.points, tip, base);
  strokePath(context, colour, 2 * BODY_RADIUS, trunk);
  fillPath(context, colour, tail);
  return headOf(strand, end);
}
