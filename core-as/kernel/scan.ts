/** A bit for each of the 16 cells from `address` (two rows of a strip) that equals `cell`. */
// @ts-ignore: decorator
@inline
export function cellsEqual(address: usize, cell: i32): i32 {
  if (ASC_FEATURE_SIMD) {
    return i8x16.bitmask(i8x16.eq(v128.load(address), i8x16.splat(<i8>cell)));
  } else {
    return rowEqual(load<u64>(address), cell) | (rowEqual(load<u64>(address, 8), cell) << 8);
  }
}

const EVERY_BYTE: u64 = 0x0101010101010101;
const LOW_SEVEN_BITS: u64 = 0x7f7f7f7f7f7f7f7f;
/** Multiplying by this moves the lowest bit of each byte into the top byte. */
const GATHER: u64 = 0x0102040810204080;

function rowEqual(row: u64, cell: i32): i32 {
  const difference = row ^ (EVERY_BYTE * <u64>cell);
  const differs = ((difference & LOW_SEVEN_BITS) + LOW_SEVEN_BITS) | difference;
  return <i32>((((~differs >> 7) & EVERY_BYTE) * GATHER) >> 56);
}
