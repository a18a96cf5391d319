// Lets a pilot take back the steps that it rehearses. In a core with no pilot the journal is never
// opened, and the optimiser leaves none of this.

import { Table } from "./memory";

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

/** Sets a value of up to four bytes, so that a rehearsal can take it back. */
export function setUndoably<T>(table: Table<T>, index: i32, value: T): void {
  noteWrite(table.address + <usize>index * sizeof<T>());
  table.set(index, value);
}
