// A running hash of everything that has happened. Fold in logical values (points, scores), never
// addresses or offsets: the memory layout must be free to change.

import { HASH_AT } from "./memory";
import { GOLDEN_GAMMA } from "./random";

export function restartHash(): void {
  store<u64>(HASH_AT, GOLDEN_GAMMA);
}

// @ts-ignore: decorator
@inline
export function fold(value: i64): void {
  store<u64>(HASH_AT, folded(load<u64>(HASH_AT), value));
}

/** For a condition that cannot be predicted: it takes no branch. */
// @ts-ignore: decorator
@inline
export function foldIf(condition: bool, value: i64): void {
  const before = currentHash();
  store<u64>(HASH_AT, select(folded(before, value), before, condition));
}

// @ts-ignore: decorator
@inline
function folded(hash: u64, value: i64): u64 {
  return (rotl<u64>(hash, 29) ^ (<u64>value)) * GOLDEN_GAMMA + 1;
}

export function currentHash(): u64 {
  return load<u64>(HASH_AT);
}
