// The shape of a snake's body along a line of cell centres that runs from its tail to its head.
// Distances are in cells from the first of them.

import type { Position } from "./geometry.ts";
import { addCircle } from "./shapes.ts";

export const BODY_RADIUS = 0.37;
/** How far below the body its shade shows. */
export const SHADE_DEPTH = 0.08;
export const TIP_SHARE = 0.3;
const TAPER_CELLS = 4;

export function along(points: readonly Position[], distance: number): Position {
  const index = Math.floor(distance);
  const from = points[index], to = points[index + 1] ?? from;
  const share = distance - index;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** How much of a body of this length narrows to the tip. */
export function taperOf(length: number): number {
  return Math.min(TAPER_CELLS, 0.7 * length);
}

/** The ends and corners of a stretch of the line, headwards end first. */
export function bendsOf(points: readonly Position[], from: number, to: number): Position[] {
  const bends = [along(points, to)];
  for (let index = Math.ceil(to) - 1; index > from; index--) {
    const before = points[index - 1], after = points[index + 1];
    if (before.x !== after.x && before.y !== after.y) bends.push(points[index]);
  }
  bends.push(along(points, from));
  return bends;
}

/** Adds a stretch of the line to a path, unjoined to what came before. */
export function addLine(path: Path2D, points: readonly Position[], from: number, to: number): void {
  bendsOf(points, from, to).forEach(({ x, y }, index) =>
    index ? path.lineTo(x, y) : path.moveTo(x, y)
  );
}

/** Adds a tail as a disc on each cell, joined by wedges that wind the same way. */
export function addTail(
  path: Path2D,
  points: readonly Position[],
  tip: number,
  base: number,
  radius: number = BODY_RADIUS,
): void {
  function radiusAt(distance: number): number {
    const fullness = Math.sin((distance - tip) / (base - tip) * Math.PI / 2);
    return radius * (TIP_SHARE + (1 - TIP_SHARE) * fullness);
  }
  for (let from = tip, to; from < base; from = to) {
    to = Math.min(base, Math.floor(from + 1));
    const [thin, thick] = [along(points, from), along(points, to)];
    const [near, far] = [radiusAt(from), radiusAt(to)];
    const [dx, dy] = [Math.sign(thick.x - thin.x), Math.sign(thick.y - thin.y)];
    addCircle(path, thin.x, thin.y, near);
    path.moveTo(thin.x + dy * near, thin.y - dx * near);
    path.lineTo(thick.x + dy * far, thick.y - dx * far);
    path.lineTo(thick.x - dy * far, thick.y + dx * far);
    path.lineTo(thin.x - dy * near, thin.y + dx * near);
  }
}
