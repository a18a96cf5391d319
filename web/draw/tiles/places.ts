import type { Sight } from "../world/sight.ts";
import { wrapped } from "../geometry.ts";

/** Visits each place in `sight.cells` that shows a cell of the board: several, if a small board wraps. */
export function eachPlaceOf(
  sight: Sight,
  x: number,
  y: number,
  visit: (place: number) => void,
): void {
  const { area: { left, top, columns, rows }, board: { width, height, wraps } } = sight;
  const firstColumn = wraps ? wrapped(x - left, width) : x - left;
  const firstRow = wraps ? wrapped(y - top, height) : y - top;
  if (firstColumn < 0 || firstRow < 0) return;
  for (let row = firstRow; row < rows; row += wraps ? height : rows) {
    for (let column = firstColumn; column < columns; column += wraps ? width : columns) {
      visit(row * columns + column);
    }
  }
}
