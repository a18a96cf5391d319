/** Each purpose draws on its own stream, so that one kind of draw never shifts another. New members go last. */
export enum Stream {
  Items,
  Terrain,
  Rivals,
}

/** 2⁶⁴ divided by the golden ratio: adding it visits every 64-bit number. */
export const GOLDEN_GAMMA: u64 = 0x9e3779b97f4a7c15;

/** The finaliser of SplitMix64: every bit of the result depends on every bit of `value`. */
export function mix(value: u64): u64 {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

/** The first state of a stream. */
export function streamStart(seed: u32, stream: Stream): u64 {
  return mix(((<u64>stream + 1) << 32) | seed);
}

/** SplitMix64. */
@final
export class Random {
  private state: u64 = 0;

  restart(seed: u32, stream: Stream): void {
    this.state = streamStart(seed, stream);
  }

  next(): u32 {
    this.state += GOLDEN_GAMMA;
    return <u32>(mix(this.state) >> 32);
  }

  /** From 0 to `count - 1`, all exactly equally likely (Lemire's multiply and reject). */
  below(count: i32): i32 {
    const range = <u32>count;
    let product = <u64>this.next() * range;
    if (<u32>product < range) {
      const biased: u32 = (~range + 1) % range;
      while (<u32>product < biased) product = <u64>this.next() * range;
    }
    return <i32>(product >> 32);
  }

  /** From `low` to `high`, both included. */
  between(low: i32, high: i32): i32 {
    return low + this.below(high - low + 1);
  }
}
