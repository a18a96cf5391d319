import type { Box, Position } from "../geometry.ts";
import type { Frame, Projection } from "../painter.ts";
import { drawAt, fillOval, fillPath, strokePath } from "../shapes.ts";

/** Something that the player should be able to find: it shows on the maps, and off screen as an arrow. */
export interface Marker extends Position {
  readonly colour: string;
}

/** In pixels. */
interface MarkerPlacing {
  readonly projection: Projection;
  readonly box: Box;
  readonly size: number;
  /** An arrow lies no farther than this from the head. */
  readonly reach?: number;
}

const ARROW = new Path2D("M1 0L-.7 .8L-.3 0L-.7 -.8Z");
const DIAMOND = new Path2D("M1 0L0 1L-1 0L0 -1Z");
const MARK_CSS_PX = 4.5;
const MARK_SHARE_OF_MAP = 0.013;

function pixelAt({ scale, left, top }: Projection, { x, y }: Position): Position {
  return { x: left + x * scale, y: top + y * scale };
}

/** The share of the line from `from` to `to` that stays `margin` inside a box: 1 if all does. */
function shareInside(from: Position, to: Position, box: Box, margin: number): number {
  const share = (start: number, end: number, low: number, size: number): number => {
    const room = end > start ? low + size - margin - start : start - low - margin;
    return end === start ? 1 : Math.max(0, room) / Math.abs(end - start);
  };
  return Math.min(1, share(from.x, to.x, box.x, box.width), share(from.y, to.y, box.y, box.height));
}

/**
 * Draws each marker that lies beyond a box as an arrow at its edge, on the line from the head.
 * Those inside it are drawn only if given a shape.
 */
export function drawMarkers(
  { context, palette }: Frame,
  { projection, box, size, reach = Infinity }: MarkerPlacing,
  head: Position,
  markers: readonly Marker[],
  shapeInside?: Path2D,
): void {
  const from = pixelAt(projection, head);
  for (const marker of markers) {
    const to = pixelAt(projection, marker);
    const beyond = shareInside(from, to, box, 0) < 1;
    const shape = beyond ? ARROW : shapeInside;
    if (!shape) continue;
    const dx = to.x - from.x, dy = to.y - from.y;
    const share = beyond
      ? Math.min(shareInside(from, to, box, 1.6 * size), reach / Math.hypot(dx, dy))
      : 1;
    drawAt(context, from.x + dx * share, from.y + dy * share, size, () => {
      if (beyond) context.rotate(Math.atan2(dy, dx));
      strokePath(context, palette.pupil, 0.3, shape);
      fillPath(context, marker.colour, shape);
    });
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
  const size = Math.max(MARK_CSS_PX * frame.pixelRatio, MARK_SHARE_OF_MAP * box.height);
  drawMarkers(frame, { projection, box, size }, head, markers, DIAMOND);
  const { x, y } = pixelAt(projection, head);
  fillOval(context, palette.pupil, x, y, size);
  fillOval(context, palette.eye, x, y, 0.8 * size);
  fillOval(context, palette.snakeBody, x, y, 0.55 * size);
}
