// Objects live on the stub allocator's heap, within the module's initial memory. Bulk arrays
// (grids, tables) are claimed above it: a claim only does sums, and `commitClaims` then grows
// memory once. So no page is touched before a game needs it, and views of memory stay valid.

const PAGE_BITS: usize = 16;
const CACHE_LINE: usize = 64;
const BULK_START: usize = (<usize>memory.size()) << PAGE_BITS;

let claimedEnd: usize = BULK_START;

/** Reserves zeroed bytes. They exist only after `commitClaims`, so constructors must not touch them. */
export function claim(bytes: usize): usize {
  const address = claimedEnd;
  claimedEnd += (bytes + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
  return address;
}

/** Grows memory to hold every claim. False if the device has too little. */
export function commitClaims(): bool {
  assert(heap.alloc(0) < BULK_START);
  const missingPages = <i32>((claimedEnd - 1) >> PAGE_BITS) + 1 - memory.size();
  if (missingPages <= 0 || memory.grow(missingPages) >= 0) return true;
  claimedEnd = BULK_START;
  return false;
}

/** Forgets every object and claim, so that the instance can hold another game. */
export function releaseMemory(): void {
  memory.fill(BULK_START, 0, claimedEnd - BULK_START);
  claimedEnd = BULK_START;
  heap.reset();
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
