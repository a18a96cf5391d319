// Objects live on the stub allocator's heap, within the module's initial memory. Bulk arrays
// (grids, tables) are claimed above it: a claim only does sums, and `commitClaims` then grows
// memory once. So no page is touched before a game needs it, and views of memory stay valid.

import { BLOCK_OVERHEAD } from "rt/common";

const PAGE_BITS: usize = 16;
const CACHE_LINE: usize = 64;
const BULK_START: usize = (<usize>memory.size()) << PAGE_BITS;

// Builds differ in their static data, so what a snapshot holds lies at fixed addresses above it.
export const HASH_AT: usize = 48 * 1024;
export const EVENT_COUNT_AT: usize = HASH_AT + 8;
export const FIRST_OBJECT_AT: usize = HASH_AT + 32;

let claimedEnd: usize = BULK_START;

/** Reserves zeroed bytes. They exist only after `commitClaims`, so constructors must not touch them. */
export function claim(bytes: usize): usize {
  const address = claimedEnd;
  claimedEnd += (bytes + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
  return address;
}

/** Grows memory to hold every claim. False if the device has too little. */
export function commitClaims(): bool {
  assert(endOfObjects() < BULK_START);
  const missingPages = <i32>((claimedEnd - 1) >> PAGE_BITS) + 1 - memory.size();
  if (missingPages <= 0 || memory.grow(missingPages) >= 0) return true;
  claimedEnd = (<usize>memory.size()) << PAGE_BITS;
  return false;
}

/** Just past the last object. Asking leaves a small gap in the heap. */
export function endOfObjects(): usize {
  return heap.alloc(0) - BLOCK_OVERHEAD;
}

/** Forgets every claim, and zeroes its bytes. */
export function releaseClaims(): void {
  memory.fill(BULK_START, 0, claimedEnd - BULK_START);
  claimedEnd = BULK_START;
}

/** Forgets every object, and has the next one made at `FIRST_OBJECT_AT`. */
export function releaseObjects(): void {
  heap.reset();
  const padding = heap.alloc(0);
  assert(padding < HASH_AT);
  heap.realloc(padding, FIRST_OBJECT_AT - BLOCK_OVERHEAD - padding);
}

/** A fixed number of values in claimed memory, without bounds checks. */
@final
export class Table<T> {
  readonly address: usize;

  constructor(readonly length: i32) {
    this.address = claim(<usize>length * sizeof<T>());
  }


  @inline @operator("[]") get(index: i32): T {
    return load<T>(this.address + ((<usize>index) << alignof<T>()));
  }


  @inline @operator("[]=") set(index: i32, value: T): void {
    store<T>(this.address + ((<usize>index) << alignof<T>()), value);
  }

  clear(): void {
    memory.fill(this.address, 0, <usize>this.length * sizeof<T>());
  }
}
