// Lets a pilot take back the steps that it rehearses. In a core with no pilot the journal is never
// opened, and the optimiser leaves none of this.

import { claim } from "./memory";

/** An entry is an address and the word that it held. */
export const ENTRY_BYTES: usize = 8;

/** Where the next entry goes, or 0 while the journal is closed. */
let journalEnd: usize = 0;

export function openJournal(end: usize): void {
  journalEnd = end;
}

/** Returns the end of its entries. */
export function closeJournal(): usize {
  const end = journalEnd;
  journalEnd = 0;
  return end;
}

/** To be called before up to four bytes at `address` are changed. */
// @ts-ignore: decorator
@inline
export function noteWrite(address: usize): void {
  if (journalEnd != 0) addEntry(address);
}

function addEntry(address: usize): void {
  store<u32>(journalEnd, address);
  store<u32>(journalEnd, load<u32>(address), 4);
  journalEnd += ENTRY_BYTES;
}

/** Takes back the writes of some entries, the latest first. */
export function undoEntries(start: usize, end: usize): void {
  while (end > start) {
    end -= ENTRY_BYTES;
    store<u32>(load<u32>(end), load<u32>(end, 4));
  }
}

/** A `Table` of values of up to four bytes, whose writes the journal notes. */
@final
export class UndoableTable<T> {
  readonly address: usize;

  constructor(readonly length: i32) {
    this.address = claim(<usize>length * sizeof<T>());
  }


  @inline @operator("[]") get(index: i32): T {
    return load<T>(this.address + ((<usize>index) << alignof<T>()));
  }


  @inline @operator("[]=") set(index: i32, value: T): void {
    const address = this.address + ((<usize>index) << alignof<T>());
    noteWrite(address);
    store<T>(address, value);
  }

  /** For a restart, which is never taken back. */
  clear(): void {
    memory.fill(this.address, 0, <usize>this.length * sizeof<T>());
  }
}
