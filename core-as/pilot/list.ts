import { Table } from "../kernel/memory";

/** A stack in claimed memory. Nothing is checked: whoever makes one states why its capacity is enough. */
@final
export class List<T> {
  length: i32 = 0;
  private readonly values: Table<T>;

  constructor(capacity: i32) {
    this.values = new Table<T>(capacity);
  }


  @inline get(index: i32): T {
    return this.values.get(index);
  }


  @inline set(index: i32, value: T): void {
    this.values.set(index, value);
  }


  @inline push(value: T): void {
    this.set(this.length++, value);
  }


  @inline pop(): T {
    return this.get(--this.length);
  }


  @inline clear(): void {
    this.length = 0;
  }
}
