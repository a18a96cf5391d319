import { List } from "./list";

/** A binary heap that gives up its smallest key first. */
@final
export class MinHeap {
  private readonly keys: List<i64>;

  constructor(capacity: i32) {
    this.keys = new List<i64>(capacity);
  }


  @inline get isEmpty(): bool {
    return this.keys.length == 0;
  }

  clear(): void {
    this.keys.clear();
  }

  push(key: i64): void {
    const keys = this.keys;
    let slot = keys.length++;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (keys.get(parent) <= key) break;
      keys.set(slot, keys.get(parent));
      slot = parent;
    }
    keys.set(slot, key);
  }

  pop(): i64 {
    const keys = this.keys;
    const smallest = keys.get(0);
    const displaced = keys.pop();
    let slot = 0;
    for (let child = 1; child < keys.length; child = 2 * slot + 1) {
      // Past the end lies the displaced key itself, so a missing right child needs no test.
      child += i32(keys.get(child + 1) < keys.get(child));
      if (displaced <= keys.get(child)) break;
      keys.set(slot, keys.get(child));
      slot = child;
    }
    keys.set(slot, displaced);
    return smallest;
  }
}
