import { Way } from "../../abi/input";
import { Grid } from "../../kernel/grid";
import { Point, xOf, yOf } from "../../kernel/point";
import { beside, hasSpareCell, isOnBoard } from "../../pilot/fill/board";

/**
 * A closed path over the whole board, computed rather than stored. It sweeps bands of rows, to the right
 * and to the left in turn, and returns up the first column. Within a band it goes down and up the columns,
 * so a shortcut can run along the band and leave its row only for a food. Rows left over are swept singly.
 *
 * An odd height leaves two last rows, which make a band. On an odd × odd board two cells then share a
 * place, and a lap goes through either. With bands of three rows:
 *
 *     23  0  5  6  7
 *     22  1  4  9  8
 *     21  2  3 10 11
 *     20 19 16 15 12
 *     19 18 17 14 13
 */
@final
export class Tour {
  readonly length: i32;

  /** `bandHeight` is odd. */
  constructor(
    private readonly grid: Grid,
    private readonly bandHeight: i32,
  ) {
    this.length = grid.cellCount - i32(hasSpareCell(grid));
  }

  /** How many steps along the tour lead from one cell to the other. */
  distance(from: Point, to: Point): i32 {
    const difference = this.placeOf(to) - this.placeOf(from);
    return difference < 0 ? difference + this.length : difference;
  }

  /** The cell at the next place, or one of the two that share it. */
  next(cell: Point): Point {
    for (let way = Way.Up; way <= Way.Left; way++) {
      const next = beside(cell, way);
      if (isOnBoard(this.grid, next) && this.distance(cell, next) == 1) return next;
    }
    return unreachable();
  }

  private placeOf(cell: Point): i32 {
    const x = xOf(cell);
    const y = yOf(cell);
    if (x == 0) return this.length - 1 - y;

    const columns = this.grid.width - 1;
    const fromRight = columns - x;
    const sweptRows = this.grid.height & 1 ? this.grid.height - 2 : this.grid.height;
    if (y >= sweptRows) return sweptRows * columns + zigzag(fromRight, y - sweptRows, 2);

    const rows = y < sweptRows - (sweptRows % this.bandHeight) ? this.bandHeight : 1;
    const top = y - (y % rows);
    return top * columns + placeInBand(top & 1 ? fromRight : x - 1, y - top, columns, rows);
  }
}

/** A band must end on its lowest row, so the last two of an even number of columns are crossed sideways. */
function placeInBand(column: i32, row: i32, columns: i32, rows: i32): i32 {
  const uprightColumns = columns & 1 ? columns : columns - 2;
  if (column < uprightColumns) return zigzag(column, row, rows);
  return uprightColumns * rows + zigzag(row, column - uprightColumns, 2);
}

/** A cell's place on a path that goes to and fro across a strip as it advances along it. */
function zigzag(along: i32, across: i32, breadth: i32): i32 {
  return along * breadth + (along & 1 ? breadth - 1 - across : across);
}
