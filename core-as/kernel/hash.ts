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
  store<u64>(HASH_AT, (rotl<u64>(load<u64>(HASH_AT), 29) ^ (<u64>value)) * GOLDEN_GAMMA + 1);
}

export function currentHash(): u64 {
  return load<u64>(HASH_AT);
}
