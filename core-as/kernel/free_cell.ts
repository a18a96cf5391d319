import { Cell, Strip } from "../abi/cell";
import { Grid } from "./grid";
import { NOWHERE, Point, pointAt } from "./point";
import { Random } from "./random";
import { cellsEqual } from "./scan";
import { SECTOR_SHIFT, SECTOR_SIDE } from "./sector_counts";

const BLIND_TRIES = 8;

/**
 * A free cell, all equally likely, or `NOWHERE` on a full board. Blind tries serve a board with
 * room; after those it counts its way to one, past at most 256 rows, 256 sectors and one sector's cells.
 */
export function randomFreeCell(grid: Grid, random: Random): Point {
  const freeCount = grid.freeCount;
  if (freeCount == 0) return NOWHERE;
  for (let tries = 0; tries < BLIND_TRIES; tries++) {
    const x = random.below(grid.width);
    const point = pointAt(x, random.below(grid.height));
    if (grid.at(point) == Cell.Free) return point;
  }
  return nthFreeCell(grid, random.below(freeCount));
}

function nthFreeCell(grid: Grid, n: i32): Point {
  let top = 0;
  for (; ; top += SECTOR_SIDE) {
    const free = grid.width * sectorSpan(top, grid.height) - grid.taken.inRow(top >> SECTOR_SHIFT);
    if (n < free) break;
    n -= free;
  }
  let left = 0;
  for (; ; left += SECTOR_SIDE) {
    const cells = sectorSpan(left, grid.width) * sectorSpan(top, grid.height);
    const free = cells - grid.taken.inSector(left >> SECTOR_SHIFT, top >> SECTOR_SHIFT);
    if (n < free) break;
    n -= free;
  }
  return nthFreeCellOfSector(grid, left, top, n);
}

function sectorSpan(start: i32, boardSide: i32): i32 {
  return min(SECTOR_SIDE, boardSide - start);
}

function nthFreeCellOfSector(grid: Grid, left: i32, top: i32, n: i32): Point {
  const bottom = top + sectorSpan(top, grid.height);
  for (let x = left; x < left + SECTOR_SIDE; x += Strip.Width) {
    const rowMask = (1 << min<i32>(Strip.Width, grid.width - x)) - 1;
    for (let y = top; y < bottom; y += 2) {
      const onBoard = y + 1 < bottom ? rowMask | (rowMask << Strip.Width) : rowMask;
      let free = cellsEqual(grid.addressAt(x, y), Cell.Free) & onBoard;
      const count = popcnt(free);
      if (n >= count) {
        n -= count;
        continue;
      }
      for (; n > 0; n--) free &= free - 1;
      const bit = ctz(free);
      return pointAt(x + (bit & Strip.Mask), y + (bit >> Strip.Shift));
    }
  }
  return unreachable();
}
