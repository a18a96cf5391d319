// A running hash of everything that has happened. Fold in logical values (points, scores), never
// addresses or offsets: the memory layout must be free to change.

import { GOLDEN_GAMMA } from "./random";

let hash: u64 = 0;

export function restartHash(): void {
  hash = GOLDEN_GAMMA;
}

// @ts-ignore: decorator
@inline
export function fold(value: i64): void {
  hash = (rotl<u64>(hash, 29) ^ (<u64>value)) * GOLDEN_GAMMA + 1;
}

export function currentHash(): u64 {
  return hash;
}
