import type { Board } from "../../../engine/binding/board.ts";
import type { Box, Position } from "../../geometry.ts";
import type { Projection } from "../../painter.ts";
import type { Area } from "../sight.ts";

/** The projection that puts an area in the middle of a box, by default as large as fits. */
export function fitting(
  { left, top, columns, rows }: Area,
  box: Box,
  scale: number = Math.min(box.width / columns, box.height / rows),
): Projection {
  return {
    scale,
    left: box.x + box.width / 2 - (left + (columns - 1) / 2) * scale,
    top: box.y + box.height / 2 - (top + (rows - 1) / 2) * scale,
  };
}

/** At most `span` cells each way, as nearly centred on a point as the board allows. */
export function areaAround({ width, height }: Board, { x, y }: Position, span: number): Area {
  const [columns, rows] = [Math.min(span, width), Math.min(span, height)];
  return {
    left: Math.max(0, Math.min(x - columns / 2, width - columns)),
    top: Math.max(0, Math.min(y - rows / 2, height - rows)),
    columns,
    rows,
  };
}
