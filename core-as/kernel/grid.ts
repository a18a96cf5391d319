import { Cell, Strip } from "../abi/cell";
import { Way } from "../abi/input";
import { noteWrite } from "./journal";
import { claim } from "./memory";
import { NOWHERE, Point, pointAt, stepX, stepY, xOf, yOf } from "./point";
import { SECTOR_SHIFT, SECTOR_SIDE, SectorCounts } from "./sector_counts";

/**
 * A board of one byte a cell, which keeps count of the cells that are taken.
 * A margin one strip wide surrounds it in memory, for games that want walls in place of bounds checks.
 */
@final
export class Grid {
  readonly stripBytes: i32;
  /** The address of cell (0, 0). */
  readonly origin: usize;
  readonly taken: SectorCounts;

  constructor(
    readonly width: i32,
    readonly height: i32,
    readonly wraps: bool,
  ) {
    // The margin below one strip is also the margin above the next.
    const stripBytes = (((height + Strip.Mask) & ~Strip.Mask) + Strip.Width) << Strip.Shift;
    const strips = ((width + Strip.Mask) >> Strip.Shift) + 2;
    const topMarginBytes = Strip.Width << Strip.Shift;
    this.stripBytes = stripBytes;
    this.origin = claim(strips * stripBytes + topMarginBytes) + stripBytes + topMarginBytes;
    this.taken = new SectorCounts(width, height);
  }

  get cellCount(): i32 {
    return this.width * this.height;
  }

  get freeCount(): i32 {
    return this.cellCount - this.taken.total;
  }


  @inline addressAt(x: i32, y: i32): usize {
    const offset = (x >> Strip.Shift) * this.stripBytes + (y << Strip.Shift) + (x & Strip.Mask);
    return this.origin + offset;
  }


  @inline addressOf(point: Point): usize {
    return this.addressAt(xOf(point), yOf(point));
  }


  @inline contains(x: i32, y: i32): bool {
    return <u32>x < <u32>this.width && <u32>y < <u32>this.height;
  }

  /** The cell's byte. `NOWHERE` reads as a wall. */
  at(point: Point): i32 {
    return point == NOWHERE ? Cell.Wall : <i32>load<u8>(this.addressOf(point));
  }

  put(point: Point, cell: i32): void {
    const address = this.addressOf(point);
    const change = <i32>(cell != Cell.Free) - <i32>(load<u8>(address) != Cell.Free);
    noteWrite(address);
    store<u8>(address, cell);
    if (change != 0) this.taken.add(point, change);
  }

  /** The next cell in a direction, or `NOWHERE` past an edge that does not wrap. */
  neighbour(point: Point, way: Way): Point {
    const x = xOf(point) + stepX(way);
    const y = yOf(point) + stepY(way);
    if (this.contains(x, y)) return pointAt(x, y);
    if (!this.wraps) return NOWHERE;
    return pointAt((x + this.width) % this.width, (y + this.height) % this.height);
  }

  /** Frees every cell, touching only the sectors that hold something. */
  clear(): void {
    const taken = this.taken;
    for (let row = 0; row < taken.rows; row++) {
      if (taken.inRow(row) == 0) continue;
      for (let column = 0; column < taken.columns; column++) {
        if (taken.inSector(column, row) != 0)
          this.clearSector(column << SECTOR_SHIFT, row << SECTOR_SHIFT);
      }
    }
    taken.clear();
  }

  private clearSector(left: i32, top: i32): void {
    const right = min(left + SECTOR_SIDE, this.width);
    const bytes = min(SECTOR_SIDE, this.height - top) << Strip.Shift;
    for (let x = left; x < right; x += Strip.Width) memory.fill(this.addressAt(x, top), 0, bytes);
  }
}
