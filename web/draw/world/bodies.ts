import { addLine, addTail, along, BODY_RADIUS, SHADE_DEPTH, taperOf, TIP_SHARE } from "../body.ts";
import type { Position } from "../geometry.ts";
import type { Projection } from "../painter.ts";
import { type Context, fillOval, fillPath, strokePath } from "../shapes.ts";
import type { Stamp, Stamps } from "./stamps.ts";
import type { HeadPlace, Strand } from "./strands.ts";

const DASH_LENGTH = 0.42;
const DASH_WIDTH = 0.14;
/** A strand that is cut stops this far short of the settled cell's centre, which leaves no seam. */
const CUT_CELLS = 0.4;

export interface Skin {
  readonly head: string;
  readonly body: string;
  /** A lip under the body. */
  readonly shade: string;
  /** If not 0, the shade is an outline instead, of this many cells. */
  readonly rim: number;
  /** In cells, for a body thinner or thicker than most. */
  readonly radius?: number;
  /** The colour of dashes along the spine, or a pattern's stamps by `Way`. Empty for none. */
  readonly mark: string | readonly Stamp[];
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

/** An end of a straight piece of body, in pixels. */
interface Joint extends Position {
  readonly radius: number;
}

function spanOf({ points, head, vacated, cut }: Strand, glide: number, shortBy = 0): Span {
  const short = cut === "end" ? CUT_CELLS : (head?.stride ?? 0) * (1 - glide) + shortBy;
  const end = Math.max(0, points.length - 1 - short);
  const tip = Math.min(end, cut === "start" ? CUT_CELLS : (vacated ?? 0) * glide);
  return { tip, base: vacated === undefined ? tip : tip + taperOf(end - tip), end };
}

function headOf({ points, head, skin, way }: Strand, end: number): DrawnHead | undefined {
  const { x, y } = along(points, end);
  return head && { x, y, skin, way, place: head };
}

/** Draws strands in one frame. Edges on whole pixels are sharp, and many times cheaper than others. */
export class BodyPainter {
  /** The context has the projection's pixels as its units. */
  constructor(
    private readonly context: Context,
    private readonly projection: Projection,
    private readonly stamps: Stamps,
    private readonly glide: number,
    private readonly step: number,
  ) {}

  /** Returns where the strand's head goes, if it has one. The body stops `shortBy` cells before its end. */
  draw(strand: Strand, skin: Skin, shortBy = 0): DrawnHead | undefined {
    const { body, shade, rim, mark, radius = BODY_RADIUS } = skin;
    const { scale } = this.projection;
    const span = spanOf(strand, this.glide, shortBy);
    const joints = this.#jointsOf(strand, span, radius);
    const flatEnd = strand.cut && joints.at(strand.cut === "start" ? 0 : -1);
    const drop = Math.round((rim ? 0 : SHADE_DEPTH) * scale);
    this.#fill(joints, flatEnd, shade, Math.round(rim * scale), drop);
    this.#fill(joints, flatEnd, body, 0, 0);
    if (mark) this.#mark(strand, span, mark);
    return headOf(strand, span.end);
  }

  #jointsOf({ points, corners }: Strand, { tip, base, end }: Span, fullRadius: number): Joint[] {
    const { scale, left, top } = this.projection;
    const joints: Joint[] = [];
    function add(distance: number): void {
      const { x, y } = along(points, distance);
      const thinness = distance < base ? (base - distance) / (base - tip) : 0;
      const radius = Math.round(fullRadius * scale) * (1 - (1 - TIP_SHARE) * thinness);
      joints.push({ x: Math.round(left + x * scale), y: Math.round(top + y * scale), radius });
    }
    add(tip);
    for (const corner of corners) if (corner > tip && corner < base) add(corner);
    if (base > tip) add(base);
    for (const corner of corners) if (corner > base && corner < end) add(corner);
    add(end);
    return joints;
  }

  /** Discs and rectangles, one at a time, cost a fraction of one stroke with round corners. */
  #fill(
    joints: Joint[],
    flatEnd: Joint | undefined,
    colour: string,
    rim: number,
    drop: number,
  ): void {
    const { context } = this;
    const full = joints[joints.length - 1].radius + rim;
    const disc = full > 0 && this.stamps.disc(colour, full)?.image;
    context.fillStyle = colour;
    for (let index = 0; index < joints.length; index++) {
      const from = joints[index], to = joints[index + 1] ?? from;
      const x = from.x, y = from.y + drop, near = from.radius + rim, far = to.radius + rim;
      const dx = to.x - x, dy = to.y - from.y;
      // A lip shows only where no body lies below.
      const isHidden = drop > 0 && (dy > 0 || joints[index && index - 1].y > from.y);
      if (from !== flatEnd && !isHidden && this.stamps.shows(x, y, near)) {
        if (disc && near === full) context.drawImage(disc, x - near, y - near);
        else fillOval(context, colour, x, y, near);
      }
      if (near !== far) {
        const acrossX = Math.sign(dy), acrossY = Math.sign(dx);
        context.beginPath();
        context.lineTo(x - acrossX * near, y - acrossY * near);
        context.lineTo(x + acrossX * near, y + acrossY * near);
        context.lineTo(x + dx + acrossX * far, y + dy + acrossY * far);
        context.lineTo(x + dx - acrossX * far, y + dy - acrossY * far);
        context.fill();
      } else if (dx) context.fillRect(x, y - near, dx, 2 * near);
      else if (dy && !drop) context.fillRect(x - near, y, 2 * near, dy);
    }
  }

  #mark({ points, cut }: Strand, { tip, base, end }: Span, mark: Skin["mark"]): void {
    const { context, projection: { scale, left, top } } = this;
    // Beside a settled body they stay on their cells, as its own do.
    const glide = cut ? 0 : this.glide, step = cut ? 0 : this.step;
    const long = Math.ceil(DASH_LENGTH * scale / 2), short = Math.ceil(DASH_WIDTH * scale / 2);
    if (typeof mark === "string") context.fillStyle = mark;
    // The head may be out of sight, so marks are not measured from it. A segment is on a black
    // square of the chequer every second step: those that are on even steps carry one.
    const first = Math.ceil((tip + base) / 2 - glide);
    const skip = (points[0].x + points[0].y + first + step) & 1;
    for (let index = first + skip; index + glide < end; index += 2) {
      const from = points[index], to = points[index + 1];
      if (!from) continue;
      const dx = to.x - from.x, dy = to.y - from.y;
      const x = from.x + dx * glide, y = from.y + dy * glide;
      if (typeof mark !== "string") this.stamps.put(mark[dx ? 2 - dx : 1 + dy], { x, y });
      else {
        const reachX = dx ? long : short, reachY = dx ? short : long;
        const atX = Math.round(left + x * scale), atY = Math.round(top + y * scale);
        context.fillRect(atX - reachX, atY - reachY, 2 * reachX, 2 * reachY);
      }
    }
  }
}

/** A strand in one colour that may be see-through, where overlapping pieces would show. In cells. */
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
