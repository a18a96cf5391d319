// Writes the `CellCode`s around each seat's head, for games whose snakes lie in the grid.

import { BodyBits, Cell, Strip } from "../abi/cell";
import { CellCode } from "../abi/cell_code";
import { SeatSlot } from "../abi/slot";
import { Grid } from "../kernel/grid";
import { stepX, stepY } from "../kernel/point";
import { publishedOfSeat } from "../kernel/shared";

/** The codes of the cells from `Free` to `Remains`. */
const PLAIN_CODES = memory.data<u8>([0, 1, 2, 7, 8, 9, 10, 2, 0, 0, 0, 0, 0, 0, 0, 0], 16);
const GLANCED = memory.data(1);
const VECTOR_BYTES = 16;
/** Seats are done this many at a time, so that their cells are copied and then coded while they are in the cache. */
const SEATS_AT_ONCE = 32;

/** It writes up to `VECTOR_BYTES` past the end. */
export function observeGrid(grid: Grid, seats: i32, radius: i32, start: usize): void {
  const area = (2 * radius + 1) * (2 * radius + 1);
  // Several seats share skin 0, so each must find its own snake.
  const codeOfSkinZero = seats == 1 ? CellCode.OwnBody : CellCode.OtherBody;
  for (let first = 0; first < seats; first += SEATS_AT_ONCE) {
    const end = min(seats, first + SEATS_AT_ONCE);
    glance(grid, first, end, radius);
    for (let seat = first; seat < end; seat++) copyCells(grid, seat, radius, start + seat * area);
    encode(start + first * area, start + end * area, codeOfSkinZero);
    for (let seat = first; seat < end; seat++) {
      if (seats > 1) markOwnBody(grid, seat, radius, start + seat * area);
      if (publishedOfSeat(seat, SeatSlot.Length) == 0) continue;
      store<u8>(start + seat * area + (area >> 1), CellCode.OwnHead);
    }
  }
}

function copyCells(grid: Grid, seat: i32, radius: i32, to: usize): void {
  const side = 2 * radius + 1;
  const left = publishedOfSeat(seat, SeatSlot.HeadX) - radius;
  const top = publishedOfSeat(seat, SeatSlot.HeadY) - radius;
  if (!grid.contains(left, top) || !grid.contains(left + side - 1, top + side - 1)) {
    return copyPastEdge(grid, left, top, side, to);
  }
  // Sixteen cells at a time, from three strips. What spills past a row's end, the next row overwrites.
  const stripBytes = grid.stripBytes;
  const shift = <u64>((left & Strip.Mask) << 3);
  let row = grid.addressAt(left & ~Strip.Mask, top);
  for (let rows = side; rows > 0; rows--, row += Strip.Width, to += side) {
    let column = 0;
    let strip = row;
    do {
      const middle = load<u64>(strip + stripBytes);
      store<u64>(to + column, joined(load<u64>(strip), middle, shift));
      if (column + Strip.Width >= side) break;
      strip += 2 * stripBytes;
      store<u64>(to + column, joined(middle, load<u64>(strip), shift), Strip.Width);
    } while ((column += 2 * Strip.Width) < side);
  }
}

// @ts-ignore: decorator
@inline
function joined(left: u64, right: u64, shift: u64): u64 {
  return (left >> shift) | ((right << 1) << (63 - shift));
}

/** Brings a seat's cells into the cache. Wasm has no prefetch, so it reads some, in a loop that waits for none. */
function glance(grid: Grid, first: i32, end: i32, radius: i32): void {
  const reach = min<i32>(radius, Strip.Mask);
  const stripBytes = grid.stripBytes;
  let sum = 0;
  for (let seat = first; seat < end; seat++) {
    const x = publishedOfSeat(seat, SeatSlot.HeadX);
    const middle = grid.addressAt(x, publishedOfSeat(seat, SeatSlot.HeadY));
    for (let strip = middle - stripBytes; strip <= middle + stripBytes; strip += stripBytes) {
      sum +=
        load<u8>(strip - reach * Strip.Width) +
        load<u8>(strip) +
        load<u8>(strip + reach * Strip.Width);
    }
  }
  // A value that is never used would not be read at all.
  store<u8>(GLANCED, sum);
}

function copyPastEdge(grid: Grid, left: i32, top: i32, side: i32, to: usize): void {
  for (let y = top; y < top + side; y++) {
    for (let x = left; x < left + side; x++) {
      let cell: i32 = Cell.Wall;
      if (grid.contains(x, y)) cell = load<u8>(grid.addressAt(x, y));
      else if (grid.wraps)
        cell = load<u8>(grid.addressAt(wrap(x, grid.width), wrap(y, grid.height)));
      store<u8>(to++, cell);
    }
  }
}

export function wrap(value: i32, side: i32): i32 {
  return ((value % side) + side) % side;
}

function encode(from: usize, to: usize, codeOfSkinZero: CellCode): void {
  const skinBits = BodyBits.SkinMask << BodyBits.SkinShift;
  if (ASC_FEATURE_SIMD) {
    const plainCodes = v128.load(PLAIN_CODES);
    const skinMask = i8x16.splat(<i8>skinBits);
    const zero = i8x16.splat(0);
    const ofSkinZero = i8x16.splat(<i8>codeOfSkinZero);
    const otherBody = i8x16.splat(<i8>CellCode.OtherBody);
    const otherHead = i8x16.splat(<i8>CellCode.OtherHead);
    for (; from < to; from += VECTOR_BYTES) {
      const cells = v128.load(from);
      const body = v128.bitselect(ofSkinZero, otherBody, i8x16.eq(v128.and(cells, skinMask), zero));
      const snake = v128.bitselect(otherHead, body, i8x16.lt_s(i8x16.add(cells, cells), zero));
      const ofSnakes = v128.and(snake, i8x16.lt_s(cells, zero));
      v128.store(from, v128.or(i8x16.swizzle(plainCodes, cells), ofSnakes));
    }
  } else {
    for (; from < to; from++) {
      const cell = <i32>load<u8>(from);
      if (cell < Cell.Body) store<u8>(from, load<u8>(PLAIN_CODES + cell));
      else if (cell & BodyBits.Head) store<u8>(from, CellCode.OtherHead);
      else store<u8>(from, cell & skinBits ? CellCode.OtherBody : codeOfSkinZero);
    }
  }
}

function markOwnBody(grid: Grid, seat: i32, radius: i32, window: usize): void {
  const side = <u32>(2 * radius + 1);
  const left = publishedOfSeat(seat, SeatSlot.HeadX) - radius;
  const top = publishedOfSeat(seat, SeatSlot.HeadY) - radius;
  let x = publishedOfSeat(seat, SeatSlot.TailX);
  let y = publishedOfSeat(seat, SeatSlot.TailY);
  for (let cells = publishedOfSeat(seat, SeatSlot.Length) - 1; cells > 0; cells--) {
    if (<u32>(x - left) < side && <u32>(y - top) < side) {
      store<u8>(window + (y - top) * side + x - left, CellCode.OwnBody);
    }
    const way = load<u8>(grid.addressAt(x, y)) & BodyBits.WayMask;
    x += inline.always(stepX(way));
    y += inline.always(stepY(way));
  }
}
