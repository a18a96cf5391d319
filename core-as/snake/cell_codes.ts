// Turns the cells of a grid that holds snakes into `CellCode`s.
// Its tables are lazy, so that a page's core, which never observes, does not carry them.

import { BodyBits, Cell, Strip } from "../abi/cell";
import { CellCode } from "../abi/cell_code";
import { Grid } from "../kernel/grid";

const VECTOR_BYTES = 16;

/** The codes of the cells from `Free` to `Remains`. The last three are for skin 0, other skins and heads. */
// @ts-ignore: decorator
@lazy
const CODES = memory.data<u8>([0, 1, 2, 7, 8, 9, 10, 2, 0, 0, 0, 0, 0, 4, 6, 5], VECTOR_BYTES);
const LAST_PLACE: i8 = 15;
// Read with a sign, bodies of skin 0 are the least of cells. Other bodies follow, and then heads.
const LEAST_OF_SKIN_ONE = <i8>(Cell.Body | (1 << BodyBits.SkinShift));
const LEAST_HEAD = <i8>(Cell.Body | BodyBits.Head);
/** In memory, since a constant vector is made anew at each use. */
// @ts-ignore: decorator
@lazy
const LIMITS = memory.data<i8>([LAST_PLACE, LEAST_OF_SKIN_ONE, LEAST_HEAD]);

export function setCodeOfSkinZero(code: CellCode): void {
  store<u8>(CODES + LAST_PLACE - 2, code);
}

// @ts-ignore: decorator
@inline
export function codeAt(address: usize): CellCode {
  const cell = load<i8>(address);
  const beforeLast = <i32>(cell < LEAST_OF_SKIN_ONE) + <i32>(cell < LEAST_HEAD);
  return load<u8>(min<u32>(cell, LAST_PLACE) - beforeLast, CODES);
}

/** `codeAt` for sixteen cells. A comparison that holds gives -1. */
// @ts-ignore: decorator
@inline
function codesOf(cells: v128, codes: v128, last: v128, skinOne: v128, head: v128): v128 {
  const fromLast = i8x16.add(i8x16.lt_s(cells, skinOne), i8x16.lt_s(cells, head));
  return i8x16.swizzle(codes, i8x16.add(i8x16.min_u(cells, last), fromLast));
}

/**
 * Writes the codes of a rectangle on the board, in rows `rowBytes` apart. The rectangle must not be
 * empty. Up to 15 bytes after each of its rows are spoilt, unless they belong to a later row.
 */
export function writeCodes(
  grid: Grid,
  left: i32,
  top: i32,
  width: i32,
  height: i32,
  to: usize,
  rowBytes: i32,
): void {
  if (ASC_FEATURE_SIMD) {
    // From right to left, so that what spills into the next row is overwritten.
    let column = (width - 1) & -VECTOR_BYTES;
    do {
      const from = grid.addressAt(left + column, top);
      writeBand(from, grid.stripBytes, width - column, height, to + column, rowBytes);
    } while ((column -= VECTOR_BYTES) >= 0);
  } else {
    for (let column = 0; column < width; column++) {
      const from = grid.addressAt(left + column, top);
      for (let row = 0; row < height; row++) {
        store<u8>(to + row * rowBytes + column, codeAt(from + row * Strip.Width));
      }
    }
  }
}

/**
 * Up to sixteen columns, two rows at a time. A vector read from a strip holds eight cells of each row.
 * Those that lie past the strip's edge are wrong, and are taken from the next strip instead.
 */
// @ts-ignore: decorator
@inline
function writeBand(
  from: usize,
  stripBytes: i32,
  width: i32,
  height: i32,
  to: usize,
  rowBytes: i32,
): void {
  const codes = v128.load(CODES);
  const last = v128.load8_splat(LIMITS);
  const skinOne = v128.load8_splat(LIMITS + 1);
  const head = v128.load8_splat(LIMITS + 2);
  const skipped = (<i32>from) & Strip.Mask;
  const beforeEdge = i64x2.splat(u64.MAX_VALUE >> (8 * skipped));
  const toSecond = stripBytes - Strip.Width;
  // A third strip is read only if it is needed: it may be outside the cache, or the grid.
  const toThird = skipped + width > VECTOR_BYTES ? toSecond + stripBytes : 0;
  const lastRow = from + (height - 1) * Strip.Width;
  do {
    const lefts = v128.bitselect(v128.load(from), v128.load(from + toSecond), beforeEdge);
    const rights = v128.bitselect(
      v128.load(from + stripBytes),
      v128.load(from + toThird),
      beforeEdge,
    );
    v128.store(to, codesOf(v128.shuffle<u64>(lefts, rights, 0, 2), codes, last, skinOne, head));
    if (from == lastRow) return;
    to += rowBytes;
    v128.store(to, codesOf(v128.shuffle<u64>(lefts, rights, 1, 3), codes, last, skinOne, head));
    to += rowBytes;
  } while ((from += 2 * Strip.Width) <= lastRow);
}
