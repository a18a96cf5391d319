import { Table } from "./memory";
import { Point, xOf, yOf } from "./point";

/** A sector is a square of 64 × 64 cells. */
export const SECTOR_SHIFT: i32 = 6;
export const SECTOR_SIDE: i32 = 1 << SECTOR_SHIFT;

/** Counts of something on a board: by sector, by row of sectors and in all. */
@final
export class SectorCounts {
  readonly columns: i32;
  readonly rows: i32;
  total: i32 = 0;
  private readonly bySector: Table<u16>;
  private readonly byRow: Table<i32>;

  constructor(width: i32, height: i32) {
    const columns = (width + SECTOR_SIDE - 1) >> SECTOR_SHIFT;
    const rows = (height + SECTOR_SIDE - 1) >> SECTOR_SHIFT;
    this.columns = columns;
    this.rows = rows;
    this.bySector = new Table<u16>(columns * rows);
    this.byRow = new Table<i32>(rows);
  }

  inSector(column: i32, row: i32): i32 {
    return this.bySector[row * this.columns + column];
  }

  inRow(row: i32): i32 {
    return this.byRow[row];
  }

  /** Changes the count of the sector that holds `point`. */
  add(point: Point, change: i32): void {
    const row = yOf(point) >> SECTOR_SHIFT;
    const sector = row * this.columns + (xOf(point) >> SECTOR_SHIFT);
    this.bySector[sector] += <u16>change;
    this.byRow[row] += change;
    this.total += change;
  }

  clear(): void {
    this.bySector.clear();
    this.byRow.clear();
    this.total = 0;
  }
}
