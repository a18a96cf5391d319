import { Table } from "../../kernel/memory";
import { Point, xOf, yOf } from "../../kernel/point";

const SIDE_BITS = 9;
/** Cells that are this far apart along an axis share a mark. */
export const MARKS_SIDE = 1 << SIDE_BITS;

/** A number for each cell of a neighbourhood, on a board of any size. Clearing costs nothing. */
@final
export class Marks {
  /** As `round << 32 | value`. */
  private readonly entries: Table<u64> = new Table<u64>(MARKS_SIDE * MARKS_SIDE);
  private round: u32 = 0;

  /** 0 if the cell has no mark. */
  @inline get(cell: Point): i32 {
    const entry = this.entries[placeOf(cell)];
    return <u32>(entry >> 32) == this.round ? <i32>entry : 0;
  }


  @inline set(cell: Point, value: i32): void {
    this.entries[placeOf(cell)] = ((<u64>this.round) << 32) | (<u32>value);
  }

  clear(): void {
    this.round++;
  }
}

function placeOf(cell: Point): i32 {
  return ((yOf(cell) & (MARKS_SIDE - 1)) << SIDE_BITS) | (xOf(cell) & (MARKS_SIDE - 1));
}
