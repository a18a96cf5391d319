// A crowd knows a cell by its address. A fence of walls takes the place of bounds checks.

import { BodyBits, Cell, Strip } from "../abi/cell";
import { Way } from "../abi/input";
import { Grid } from "../kernel/grid";
import { stepX, stepY } from "../kernel/point";

/** The furthest that `along` reaches. The grid's margin is as wide, so it may pass the fence. */
const REACH = Strip.Width;
/** Four ways, from each column of a strip. */
const LINES = 4 * Strip.Width;
/** For each distance from 1, the change of address along each line. */
const STRIDES = memory.data(REACH * LINES * 4, 4);

export function measureStrides(grid: Grid): void {
  for (let index = 0; index < REACH * LINES; index++) {
    const distance = 1 + index / LINES;
    const way = (index >> Strip.Shift) & BodyBits.WayMask;
    const x = index & Strip.Mask;
    const reached = grid.addressAt(x + distance * stepX(way), distance * stepY(way));
    store<usize>(STRIDES + index * 4, reached - grid.addressAt(x, 0));
  }
}

// @ts-ignore: decorator
@inline
export function along(address: usize, way: Way, distance: i32): usize {
  const line = (way << Strip.Shift) | ((<i32>address) & Strip.Mask);
  return address + load<usize>((line + (distance - 1) * LINES) << 2, STRIDES);
}

// @ts-ignore: decorator
@inline
export function beside(address: usize, way: Way): usize {
  return along(address, way, 1);
}

// @ts-ignore: decorator
@inline
export function cellAt(address: usize): i32 {
  return load<u8>(address);
}

/** The next segment of a body, towards its head. */
// @ts-ignore: decorator
@inline
export function headwards(address: usize): usize {
  return beside(address, cellAt(address) & BodyBits.WayMask);
}

/** Negative for a wall or a body. Several can be joined with `|` and tested without a branch for each. */
// @ts-ignore: decorator
@inline
export function clearanceAt(address: usize): i32 {
  return ((<i32>load<i8>(address)) ^ Cell.Wall) - 1;
}

// @ts-ignore: decorator
@inline
export function blocks(cell: i32): bool {
  return <bool>((<i32>(cell >= Cell.Body)) | (<i32>(cell == Cell.Wall)));
}

// @ts-ignore: decorator
@inline
export function isHead(cell: i32): bool {
  return cell >= (Cell.Body | BodyBits.Head);
}

export function skinOf(cell: i32): i32 {
  return (cell >> BodyBits.SkinShift) & BodyBits.SkinMask;
}

/** Whether a cell is part of a seat's snake. */
export function isPlayers(cell: i32): bool {
  return (cell & ~(BodyBits.Head | BodyBits.WayMask)) == Cell.Body;
}
