import type { Size } from "../geometry.ts";
import type { Frame, Projection } from "../painter.ts";
import { PIXEL_PARTS, SIGHT_CELLS } from "./camera.ts";
import type { Sight } from "./sight.ts";

/** A still picture is small, so it looks closer. */
const STILL_CELLS = 480;
/** Cells read beyond each edge of the screen, so that snakes glide into it whole. */
const MARGIN_CELLS = 3;
/** Between steps, the camera may use up this much of the margin before the cells are read again. */
const SLACK_CELLS = 1;

/** A cell's side in pixels, in the view around a head. */
export function closeScale({ width, height, still }: Frame): number {
  const exactPx = Math.sqrt(width * height / (still ? STILL_CELLS : SIGHT_CELLS));
  return Math.ceil(exactPx * PIXEL_PARTS) / PIXEL_PARTS;
}

/** Puts (x, y) in the middle of the canvas, and has `sight` read the cells that then show. */
export function lookAt(
  sight: Sight,
  { width, height }: Size,
  scale: number,
  x: number,
  y: number,
): Projection {
  // The corner of cell (0, 0) is on a whole pixel, so that the ground is copied and not resampled.
  const left = Math.round(width / 2 - (x + 0.5) * scale);
  const top = Math.round(height / 2 - (y + 0.5) * scale);
  sight.read({
    left: Math.floor(-left / scale) - MARGIN_CELLS,
    top: Math.floor(-top / scale) - MARGIN_CELLS,
    columns: Math.ceil(width / scale) + 1 + 2 * MARGIN_CELLS,
    rows: Math.ceil(height / scale) + 1 + 2 * MARGIN_CELLS,
  }, SLACK_CELLS);
  return { scale, left: left + scale / 2, top: top + scale / 2 };
}
