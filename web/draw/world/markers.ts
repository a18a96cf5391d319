import type { Position } from "../head.ts";
import type { Frame, Projection } from "../painter.ts";
import { drawAt, fillOval, strokePath } from "../shapes.ts";

/** Something that the player should be able to find: it shows on the maps, and off screen as an arrow. */
export interface Marker extends Position {
  readonly colour: string;
}

/** A rectangle of the canvas, in its pixels. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const ARROW = new Path2D("M1 0L-.7 .8L-.3 0L-.7 -.8Z");
const DIAMOND = new Path2D("M1 0L0 1L-1 0L0 -1Z");
const ARROW_CSS_PX = 13;

export function pixelAt({ scale, left, top }: Projection, { x, y }: Position): Position {
  return { x: left + x * scale, y: top + y * scale };
}

/** The share of the line from `from` to `to` that stays `margin` inside a box: 1 if all does. */
function shareInside(from: Position, to: Position, box: Box, margin: number): number {
  const share = (start: number, end: number, low: number, size: number): number =>
    Math.max(0, end > start ? low + size - margin - start : start - low - margin) /
    (Math.abs(end - start) || Number.MIN_VALUE);
  const across = to.x === from.x ? 1 : share(from.x, to.x, box.x, box.width);
  return Math.min(1, across, to.y === from.y ? 1 : share(from.y, to.y, box.y, box.height));
}

function drawBadge(frame: Frame, at: Position, size: number, colour: string, angle?: number): void {
  const { context, palette } = frame;
  const shape = angle === undefined ? DIAMOND : ARROW;
  drawAt(context, at.x, at.y, size, () => {
    context.rotate(angle ?? 0);
    strokePath(context, palette.pupil, 0.3, shape);
    context.fillStyle = colour;
    context.fill(shape);
  });
}

function between(from: Position, to: Position, share: number): Position {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** An arrow at the edge of the screen, on the line from the head, for each marker beyond it. */
export function drawArrows(
  frame: Frame,
  projection: Projection,
  head: Position,
  markers: readonly Marker[],
): void {
  const size = ARROW_CSS_PX * frame.pixelRatio;
  const screen = { x: 0, y: 0, width: frame.width, height: frame.height };
  const from = pixelAt(projection, head);
  for (const marker of markers) {
    const to = pixelAt(projection, marker);
    if (shareInside(from, to, screen, 0) === 1) continue;
    const at = between(from, to, shareInside(from, to, screen, 1.6 * size));
    drawBadge(frame, at, size, marker.colour, Math.atan2(to.y - from.y, to.x - from.x));
  }
}

/** The player as a dot and the markers as diamonds, or at the map's edge as arrows. */
export function drawOnMap(
  frame: Frame,
  projection: Projection,
  box: Box,
  head: Position,
  markers: readonly Marker[],
): void {
  const { context, palette } = frame;
  const size = 4.5 * frame.pixelRatio;
  const from = pixelAt(projection, head);
  for (const marker of markers) {
    const to = pixelAt(projection, marker);
    const beyond = shareInside(from, to, box, 0) < 1;
    const at = beyond ? between(from, to, shareInside(from, to, box, size)) : to;
    const angle = beyond ? Math.atan2(to.y - from.y, to.x - from.x) : undefined;
    drawBadge(frame, at, size, marker.colour, angle);
  }
  fillOval(context, palette.pupil, from.x, from.y, size);
  fillOval(context, palette.eye, from.x, from.y, 0.8 * size);
  fillOval(context, palette.snakeBody, from.x, from.y, 0.55 * size);
}
