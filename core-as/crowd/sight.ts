// What a rival notices around it: four squares of 8 × 8 cells, each about a cache line.
// They are numbered lower left, upper left, lower right, upper right, and the head is in the top row
// of a lower one. The grid's margin keeps them inside its memory.

import { Cell, Strip } from "../abi/cell";
import { Grid } from "../kernel/grid";
import { NOWHERE, Point, pointAt, xOf, yOf } from "../kernel/point";
import { cellAt, isHead } from "./cells";

/** How much nearer than it is each kind of thing seems. */
const LURE_OF_REMAINS = 32;
const LURE_OF_HEADS = 16;

const SQUARES = 4;
const SQUARE_BYTES = Strip.Width * Strip.Width;
const TOP_BITS: u64 = 0x8080808080808080;
/** In memory, since a constant vector is made anew at each use. */
// @ts-ignore: decorator
@lazy
const TOP_BITS_TWICE = memory.data<u64>([TOP_BITS, TOP_BITS], 16);

// Scratch memory: nothing in it outlasts a call.
/** For each square, the notable cells that are still to be weighed. */
const UNWEIGHED = memory.data(SQUARES * 8, 8);
const GLANCED = memory.data(1);

/** Brings the cells that a head can see into the cache. Wasm has no prefetch, so it reads some. */
// @ts-ignore: decorator
@inline
export function glanceAround(head: usize, stripBytes: i32): void {
  const left = head - (head & (Strip.Width / 2) ? 0 : stripBytes);
  // A value that is never used would not be read at all.
  store<u8>(GLANCED, glanceAlong(left) | glanceAlong(left + stripBytes));
}

// @ts-ignore: decorator
@inline
function glanceAlong(middle: usize): i32 {
  return (
    cellAt(middle - SQUARE_BYTES) | cellAt(middle) | cellAt(middle + SQUARE_BYTES - Strip.Width)
  );
}

/**
 * The most alluring thing in the 16 × 16 cells around the head at `here`, or `NOWHERE`: remains before
 * heads within `headRange`, and those before food. Of equals, the first found wins.
 */
export function lookAround(grid: Grid, here: Point, headRange: i32): Point {
  const left = (xOf(here) - Strip.Width / 2) & ~Strip.Mask;
  const ownColumn = xOf(here) - left;
  const lowerLeft = grid.addressAt(left, yOf(here));
  const stripBytes = grid.stripBytes;

  const ownHead = (<u64>1) << ((ownColumn & Strip.Mask) * Strip.Width);
  const ownInLeft = select<u64>(ownHead, 0, ownColumn < Strip.Width);
  let squaresLeft =
    setAside(0, notableCells(cornerOf(0, lowerLeft, stripBytes)) & ~ownInLeft) |
    setAside(1, notableCells(cornerOf(1, lowerLeft, stripBytes))) |
    setAside(2, notableCells(cornerOf(2, lowerLeft, stripBytes)) & ~(ownHead ^ ownInLeft)) |
    setAside(3, notableCells(cornerOf(3, lowerLeft, stripBytes)));

  let best = NOWHERE;
  let bestCost = i32.MAX_VALUE;
  // One loop for all the squares, since the end of each loop costs a mispredicted branch.
  while (squaresLeft != 0) {
    const square = ctz(squaresLeft);
    const found = load<u64>(square * 8, UNWEIGHED);
    const others = found & (found - 1);
    store<u64>(square * 8, others, UNWEIGHED);
    squaresLeft &= squaresLeft - <i32>(others == 0);

    const column = (<i32>ctz(found)) >> Strip.Shift;
    const row = (<i32>ctz(found)) & Strip.Mask;
    const cell = cellAt(cornerOf(square, lowerLeft, stripBytes) + (row << Strip.Shift) + column);
    const right = column + (square >> 1) * Strip.Width - ownColumn;
    const down = row - (square & 1) * Strip.Width;
    const distance = abs(right) + abs(down);
    let cost = distance - (cell == Cell.Remains ? LURE_OF_REMAINS : 0);
    if (isHead(cell)) cost = distance <= headRange ? cost - LURE_OF_HEADS : bestCost;
    best = select(pointAt(xOf(here) + right, yOf(here) + down), best, cost < bestCost);
    bestCost = min(cost, bestCost);
  }
  return best;
}

/** Keeps a square's cells to be weighed. Returns the square's bit if it has any. */
// @ts-ignore: decorator
@inline
function setAside(square: i32, found: u64): i32 {
  store<u64>(square * 8, found, UNWEIGHED);
  return (<i32>(found != 0)) << square;
}

// @ts-ignore: decorator
@inline
function cornerOf(square: i32, lowerLeft: usize, stripBytes: i32): usize {
  return lowerLeft + (square >> 1) * stripBytes - (square & 1) * SQUARE_BYTES;
}

/**
 * A bit at `8 × column + row` for each food, remains and head in a square. It tests whole rows:
 * only a head has bit 6, and only what can be eaten has bit 1 without bit 7.
 */
// @ts-ignore: decorator
@inline
function notableCells(corner: usize): u64 {
  if (ASC_FEATURE_SIMD) {
    const topBits = v128.load(TOP_BITS_TWICE);
    let found = notableInTwoRows(v128.load(corner), topBits);
    found = v128.or(i64x2.shr_u(found, 2), notableInTwoRows(v128.load(corner, 16), topBits));
    found = v128.or(i64x2.shr_u(found, 2), notableInTwoRows(v128.load(corner, 32), topBits));
    found = v128.or(i64x2.shr_u(found, 2), notableInTwoRows(v128.load(corner, 48), topBits));
    return ((<u64>i64x2.extract_lane(found, 0)) >> 1) | i64x2.extract_lane(found, 1);
  } else {
    let found: u64 = 0;
    for (let row = 0; row < Strip.Width; row++) {
      const cells = load<u64>(corner + (row << Strip.Shift));
      found = (found >> 1) | (((cells << 1) | (~cells & (cells << 6))) & TOP_BITS);
    }
    return found;
  }
}

// @ts-ignore: decorator
@inline
function notableInTwoRows(cells: v128, topBits: v128): v128 {
  const heads = i64x2.shl(cells, 1);
  const meals = v128.andnot(i64x2.shl(cells, 6), cells);
  return v128.and(v128.or(heads, meals), topBits);
}
