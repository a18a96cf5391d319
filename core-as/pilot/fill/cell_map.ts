import { Grid } from "../../kernel/grid";
import { Table } from "../../kernel/memory";
import { Point, xOf, yOf } from "../../kernel/point";

/** One integer for each cell of the board. Points are not checked. */
@final
export class CellMap<T> {
  private readonly width: i32;
  private readonly values: Table<T>;

  constructor(grid: Grid) {
    this.width = grid.width;
    this.values = new Table<T>(grid.cellCount);
  }


  @inline get(point: Point): T {
    return this.values.get(yOf(point) * this.width + xOf(point));
  }


  @inline set(point: Point, value: T): void {
    this.values.set(yOf(point) * this.width + xOf(point), value);
  }

  clear(): void {
    this.values.clear();
  }
}
