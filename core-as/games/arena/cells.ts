// Arena knows a cell by its address. A fence of walls takes the place of bounds checks.

import { BodyBits, Cell, Strip } from "../../abi/cell";
import { Way } from "../../abi/input";
import { Grid } from "../../kernel/grid";
import { stepX, stepY } from "../../kernel/point";

/** The change of address for each way, from each column of a strip. */
const STRIDES = memory.data(4 * Strip.Width * 4, 4);

export function measureStrides(grid: Grid): void {
  for (let index = 0; index < 4 * Strip.Width; index++) {
    const way = index >> Strip.Shift;
    const x = index & Strip.Mask;
    const stride = grid.addressAt(x + stepX(way), stepY(way)) - grid.addressAt(x, 0);
    store<usize>(STRIDES + index * 4, stride);
  }
}

// @ts-ignore: decorator
@inline
export function beside(address: usize, way: Way): usize {
  const index = (way << Strip.Shift) | ((<i32>address) & Strip.Mask);
  return address + load<usize>(index << 2, STRIDES);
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

/** Whether a cell is part of the player's snake. */
export function isPlayers(cell: i32): bool {
  return (cell & ~(BodyBits.Head | BodyBits.WayMask)) == Cell.Body;
}
