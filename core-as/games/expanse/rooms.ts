import { Point, pointAt, xOf, yOf } from "../../kernel/point";
import { TerrainKind } from "./abi";
import { Layer, Noise } from "./noise";

/** The doors that stand open from the room behind the start, so that the first cells ahead are clear. */
const RUNWAY_DOORS: u32 = 4;
/** A way is searched a window of 8 × 8 rooms at a time: one bit for each. */
const WINDOW = 8;

/**
 * The plan that every terrain is built on: square rooms, with a straight clear lane from centre to
 * centre through each open door. Rooms come in blocks of 2 × 2. A block has one of its four inner doors
 * shut, and one of the two on each side, so every rectangle of whole blocks is connected, with loops.
 */
@final
export class Rooms {
  /** A room's side is `1 << shift` cells. */
  readonly shift: i32;
  /** Along a side of the board, in whole blocks. */
  readonly count: i32;
  readonly start: Point;

  constructor(
    size: i32,
    private readonly kind: TerrainKind,
    private readonly noise: Noise,
  ) {
    const shift = kind == TerrainKind.Labyrinth ? 3 : 4;
    const blocks = size >> (shift + 1);
    this.shift = shift;
    this.count = 2 * blocks;
    this.start = pointAt(blocks - 1, blocks);
  }

  centreOf(room: Point): Point {
    const half = 1 << (this.shift - 1);
    return (room << this.shift) + pointAt(half, half);
  }

  /** Whether the door on a room's lower side, if `down` is 1, or else on its right, is open. */
  isOpen(column: i32, row: i32, down: i32): bool {
    const onRunway = row == yOf(this.start) && <u32>(column + 1 - xOf(this.start)) < RUNWAY_DOORS;
    if (this.kind == TerrainKind.Open || (onRunway && !down)) return true;
    const dice = this.noise.at(Layer.Doors, column >> 1, row >> 1);
    const leavesBlock = (down ? row : column) & 1;
    const ofPair = (down ? column : row) & 1;
    return leavesBlock ? ((dice >> (2 + down)) & 1) != ofPair : (dice & 3) != 2 * down + ofPair;
  }

  /** The length in cells of a way along the lanes. It costs a microsecond or two for each window. */
  wayBetween(from: Point, to: Point): i32 {
    let doors = 0;
    while (from != to) {
      const left = this.windowStart(xOf(from), xOf(to));
      const top = this.windowStart(yOf(from), yOf(to));
      const corner = pointAt(left, top);
      // A stage ends at the goal or, short of it, beside the window's room that is nearest to it.
      const bestX = max(0, min(WINDOW - 1, xOf(to) - left));
      const bestY = max(0, min(WINDOW - 1, yOf(to) - top));
      const slack = <i32>(corner + pointAt(bestX, bestY) != to);
      let ends: u64 = 0;
      let right: u64 = 0;
      let down: u64 = 0;
      for (let place = 0; place < WINDOW * WINDOW; place++) {
        const bit = (<u64>1) << place;
        const x = place % WINDOW;
        const y = place / WINDOW;
        if (x < WINDOW - 1 && this.joins(left + x, top + y, 0)) right |= bit;
        if (this.joins(left + x, top + y, 1)) down |= bit;
        if (max(abs(x - bestX), abs(y - bestY)) <= slack) ends |= bit;
      }
      let reached = (<u64>1) << (yOf(from - corner) * WINDOW + xOf(from - corner));
      for (; !(reached & ends); doors++) {
        reached |=
          ((reached & right) << 1) |
          ((reached >> 1) & right) |
          ((reached & down) << WINDOW) |
          ((reached >> WINDOW) & down);
      }
      const place = <i32>ctz(reached & ends);
      from = corner + pointAt(place % WINDOW, place / WINDOW);
    }
    return doors << this.shift;
  }

  /** An open door between two rooms that are both on the board. */
  private joins(column: i32, row: i32, down: i32): bool {
    return max(column + 1 - down, row + down) < this.count && this.isOpen(column, row, down);
  }

  /** Along one axis: a window of whole blocks that holds `from`, centred on the stretch to `to` if it can be. */
  private windowStart(from: i32, to: i32): i32 {
    const centred = ((from + to) / 2 - WINDOW / 2 + 1) & ~1;
    const block = from & ~1;
    return max(0, min(block, max(block + 2 - WINDOW, centred)));
  }
}
