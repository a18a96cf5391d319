import { GOLDEN_GAMMA, mix } from "../../kernel/random";

/** Each use of noise has a layer of its own. Each number shapes the worlds, so new members go last. */
export enum Layer {
  Doors,
  Heights,
  Roughness,
  Food,
  Regions,
  WarpX,
  WarpY,
}

/** Random numbers that depend on the seed and a position alone, never on the order of asking. */
@final
export class Noise {
  start: u64 = 0;

  /** 31 random bits. */
  at(layer: Layer, x: i32, y: i32): i32 {
    const place = ((<u64>y) << 32) + ((x << 4) | layer);
    return <i32>(mix(this.start + place * GOLDEN_GAMMA) >> 33);
  }

  /** From 0 to 255, changing gradually over `1 << shift` cells. */
  smooth(layer: Layer, x: i32, y: i32, shift: i32): i32 {
    let sum = 0;
    for (let corner = 0; corner < 4; corner++) {
      const value = this.at(layer, (x >> shift) + (corner & 1), (y >> shift) + (corner >> 1)) & 255;
      sum += value * cornerWeight(corner, x, y, shift);
    }
    return sum >> (2 * shift);
  }
}

/** What a corner of a square counts for at a cell inside it. The four add up to the square's area. */
export function cornerWeight(corner: i32, x: i32, y: i32, shift: i32): i32 {
  const side = 1 << shift;
  x &= side - 1;
  y &= side - 1;
  return (corner & 1 ? x : side - x) * (corner & 2 ? y : side - y);
}
