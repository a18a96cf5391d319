import { Grid } from "../../kernel/grid";
import { Point, xOf, yOf } from "../../kernel/point";
import { hasSpareCell } from "./board";

/**
 * A closed path over the whole board, computed rather than stored. It sweeps the rows and returns up the
 * first column. An odd height leaves two last rows, which it zigzags through. On an odd × odd board two
 * cells then share a place, and a lap goes through either:
 *
 *     23  0  1  2  3
 *     22  7  6  5  4
 *     21  8  9 10 11
 *     20 19 16 15 12
 *     19 18 17 14 13
 */
@final
export class Tour {
  readonly length: i32;

  constructor(private readonly grid: Grid) {
    this.length = grid.cellCount - i32(hasSpareCell(grid));
  }

  /** How many steps along the tour lead from one cell to the other. */
  distance(from: Point, to: Point): i32 {
    const difference = this.placeOf(to) - this.placeOf(from);
    return difference < 0 ? difference + this.length : difference;
  }

  private placeOf(cell: Point): i32 {
    const x = xOf(cell);
    const y = yOf(cell);
    if (x == 0) return this.length - 1 - y;

    const rowLength = this.grid.width - 1;
    const fromRight = rowLength - x;
    const sweptRows = this.grid.height & 1 ? this.grid.height - 2 : this.grid.height;
    if (y < sweptRows) return y * rowLength + (y & 1 ? fromRight : x - 1);
    return sweptRows * rowLength + 2 * fromRight + ((y - sweptRows) ^ (fromRight & 1));
  }
}
