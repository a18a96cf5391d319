// What a rival can see.

import { Cell, Strip } from "../../abi/cell";
import { Way } from "../../abi/input";
import { Grid } from "../../kernel/grid";
import { NOWHERE, Point, pointAt, xOf, yOf } from "../../kernel/point";
import { beside, blocks, cellAt, headwards, isHead } from "./cells";

const TOP_BITS: u64 = 0x8080808080808080;
/** How much nearer than it is each kind of thing seems. */
const LURE_OF_REMAINS = 32;
const LURE_OF_HEADS = 16;
/** A body this near its head has only just come. */
const FRESH_CELLS = 5;

/** The free cells in a line from `address`, up to `limit`. */
export function roomFrom(address: usize, way: Way, limit: i32): i32 {
  let room = 0;
  for (; room < limit; room++) {
    address = beside(address, way);
    if (blocks(cellAt(address))) break;
  }
  return room;
}

/** Whether a snake has only just crossed this cell. */
export function isFresh(address: usize): bool {
  for (let cells = 0; cells < FRESH_CELLS && cellAt(address) >= Cell.Body; cells++) {
    if (isHead(cellAt(address))) return true;
    address = headwards(address);
  }
  return false;
}

/**
 * The most alluring thing in the 16 × 16 cells around `here`, or `NOWHERE`: remains before heads
 * within `headRange`, and those before food. The grid's margin keeps the look inside its memory.
 */
export function lookAround(grid: Grid, here: Point, headRange: i32): Point {
  let best = NOWHERE;
  let bestCost = i32.MAX_VALUE;
  for (let square = 0; square < 4; square++) {
    const left = ((xOf(here) - Strip.Width / 2) & ~Strip.Mask) + (square >> 1) * Strip.Width;
    const top = yOf(here) - (square & 1) * Strip.Width;
    const corner = grid.addressAt(left, top);
    for (let found = notableCells(corner); found != 0; found &= found - 1) {
      const column = (<i32>ctz(found)) >> Strip.Shift;
      const row = (<i32>ctz(found)) & Strip.Mask;
      const cell = cellAt(corner + (row << Strip.Shift) + column);
      const distance = abs(left + column - xOf(here)) + abs(top + row - yOf(here));
      let cost = distance - (cell == Cell.Remains ? LURE_OF_REMAINS : 0);
      if (isHead(cell)) {
        // The rival's own head, at distance 0, wraps round and so is never in range.
        const inRange = <u32>(distance - 1) < <u32>headRange;
        cost = inRange ? cost - LURE_OF_HEADS : bestCost;
      }
      best = select(pointAt(left + column, top + row), best, cost < bestCost);
      bestCost = min(cost, bestCost);
    }
  }
  return best;
}

/**
 * A bit at `8 × column + row` for each food, remains and head in a square of 8 × 8 cells. It tests
 * a row at a time: a head has bits 7 and 6, and only what can be eaten has bit 1 without bit 7.
 */
// @ts-ignore: decorator
@inline
function notableCells(corner: usize): u64 {
  let found: u64 = 0;
  for (let row = 0; row < Strip.Width; row++) {
    const cells = load<u64>(corner + (row << Strip.Shift));
    found = (found >> 1) | (((cells & (cells << 1)) | (~cells & (cells << 6))) & TOP_BITS);
  }
  return found;
}
