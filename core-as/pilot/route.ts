import { Way } from "../abi/input";
import { List } from "./list";

/** Steps to one food, taken from the front. */
@final
export class Route {
  private readonly ways: List<u8>;
  private taken: i32 = 0;

  constructor(capacity: i32) {
    this.ways = new List<u8>(capacity);
  }

  /** The steps not yet taken. */
  @inline get length(): i32 {
    return this.ways.length - this.taken;
  }


  @inline wayAt(step: i32): Way {
    return this.ways.get(this.taken + step);
  }


  @inline append(way: Way): void {
    this.ways.push(<u8>way);
  }

  take(): Way {
    return this.ways.get(this.taken++);
  }

  clear(): void {
    this.ways.clear();
    this.taken = 0;
  }
}
