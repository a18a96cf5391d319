import { Table } from "./memory";
import { Point, xOf, yOf } from "./point";

export const TILE_SHIFT: i32 = 6;
export const TILE_SIDE: i32 = 1 << TILE_SHIFT;

/** Counts of something on a board: by square tile, by row of tiles and in all. */
@final
export class TileCounts {
  readonly columns: i32;
  readonly rows: i32;
  total: i32 = 0;
  private readonly byTile: Table<u16>;
  private readonly byRow: Table<i32>;

  constructor(width: i32, height: i32) {
    const columns = (width + TILE_SIDE - 1) >> TILE_SHIFT;
    const rows = (height + TILE_SIDE - 1) >> TILE_SHIFT;
    this.columns = columns;
    this.rows = rows;
    this.byTile = new Table<u16>(columns * rows);
    this.byRow = new Table<i32>(rows);
  }

  inTile(column: i32, row: i32): i32 {
    return this.byTile[row * this.columns + column];
  }

  inRow(row: i32): i32 {
    return this.byRow[row];
  }

  /** Changes the count of the tile that holds `point`. */
  add(point: Point, change: i32): void {
    const row = yOf(point) >> TILE_SHIFT;
    const tile = row * this.columns + (xOf(point) >> TILE_SHIFT);
    this.byTile[tile] += <u16>change;
    this.byRow[row] += change;
    this.total += change;
  }

  clear(): void {
    this.byTile.clear();
    this.byRow.clear();
    this.total = 0;
  }
}
