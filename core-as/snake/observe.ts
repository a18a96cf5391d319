// Writes the `CellCode`s around each seat's head, for games whose snakes lie in the grid.
// A seat's window is a square of `side` cells, and its first cell is (`left`, `top`) of the board.

import { BodyBits } from "../abi/cell";
import { CellCode } from "../abi/cell_code";
import { SeatSlot } from "../abi/slot";
import { Grid } from "../kernel/grid";
import { stepX, stepY } from "../kernel/point";
import { publishedOfSeat } from "../kernel/shared";
import { codeAt, setCodeOfSkinZero, writeCodes } from "./cell_codes";

/** It writes up to 15 bytes past the end. */
export function observeGrid(grid: Grid, seats: i32, radius: i32, window: usize): void {
  const side = 2 * radius + 1;
  // Several seats share skin 0, so each must find its own snake.
  setCodeOfSkinZero(seats == 1 ? CellCode.OwnBody : CellCode.OtherBody);
  for (let seat = 0; seat < seats; seat++, window += side * side) {
    const left = publishedOfSeat(seat, SeatSlot.HeadX) - radius;
    const top = publishedOfSeat(seat, SeatSlot.HeadY) - radius;
    if (grid.contains(left, top) && grid.contains(left + side - 1, top + side - 1)) {
      inline.always(writeCodes(grid, left, top, side, side, window, side));
    } else {
      writeAcrossEdge(grid, left, top, side, window);
    }
    if (publishedOfSeat(seat, SeatSlot.Length) == 0) continue;
    if (seats > 1) markOwnBody(grid, seat, left, top, side, window);
    store<u8>(window + radius * side + radius, CellCode.OwnHead);
  }
}

/** The part on the board, which holds the head at least, and then each row's cells to either side of it. */
function writeAcrossEdge(grid: Grid, left: i32, top: i32, side: i32, window: usize): void {
  const firstX = max(left, 0);
  const firstY = max(top, 0);
  const endX = min(left + side, grid.width);
  const endY = min(top + side, grid.height);
  const first = window + (firstY - top) * side + firstX - left;
  writeCodes(grid, firstX, firstY, endX - firstX, endY - firstY, first, side);
  for (let y = top; y < top + side; y++, window += side) {
    const resumeX = y >= firstY && y < endY ? endX : firstX;
    for (let x = left; x < firstX; x++) store<u8>(window + x - left, codeBeyond(grid, x, y));
    for (let x = resumeX; x < left + side; x++)
      store<u8>(window + x - left, codeBeyond(grid, x, y));
  }
}

// @ts-ignore: decorator
@inline
function codeBeyond(grid: Grid, x: i32, y: i32): CellCode {
  if (!grid.wraps) return CellCode.Wall;
  return codeAt(grid.addressAt(wrap(x, grid.width), wrap(y, grid.height)));
}

export function wrap(value: i32, side: i32): i32 {
  return ((value % side) + side) % side;
}

function markOwnBody(grid: Grid, seat: i32, left: i32, top: i32, side: u32, window: usize): void {
  let x = publishedOfSeat(seat, SeatSlot.TailX);
  let y = publishedOfSeat(seat, SeatSlot.TailY);
  for (let cells = publishedOfSeat(seat, SeatSlot.Length) - 1; cells > 0; cells--) {
    // Read first, or the processor may hold the reading back until it knows where the writing goes.
    const way = load<u8>(grid.addressAt(x, y)) & BodyBits.WayMask;
    if (max<u32>(x - left, y - top) < side) {
      store<u8>(window + (y - top) * side + x - left, CellCode.OwnBody);
    }
    x += inline.always(stepX(way));
    y += inline.always(stepY(way));
  }
}
