// A game's whole state is its objects and its tables, and their layout follows from its setup.
// So the binding saves and restores a game by copying those two ranges of memory.

import { BLOCK_OVERHEAD, OBJECT } from "rt/common";
import { Slot } from "../abi/slot";
import { claim, endOfObjects, FIRST_OBJECT_AT, HASH_AT, releaseObjects } from "./memory";
import { publish } from "./shared";

const MOST_OBJECTS = 256;
const CLASS_IDS = memory.data(MOST_OBJECTS * 4, 4);

let objectsEnd: usize = 0;

/** Called before a game is made. */
export function beginState(): void {
  releaseObjects();
  publish(Slot.ObjectsStart, HASH_AT);
  publish(Slot.TablesStart, claim(0));
}

/** Called once it is made. What is claimed later, such as a pilot's memory, is in no snapshot. */
export function endState(): void {
  objectsEnd = endOfObjects();
  publish(Slot.ObjectsEnd, objectsEnd);
  publish(Slot.TablesEnd, claim(0));
  let count = 0;
  for (let header = firstHeader(); isOfState(header); header = headerAfter(header)) {
    assert(count < MOST_OBJECTS);
    store<u32>(CLASS_IDS + 4 * count++, header.rtId);
  }
}

/** Each build numbers its classes in its own way, and a snapshot may come from another build. */
export function restoreClassIds(): void {
  let count = 0;
  for (let header = firstHeader(); isOfState(header); header = headerAfter(header)) {
    header.rtId = load<u32>(CLASS_IDS + 4 * count++);
  }
}

function firstHeader(): OBJECT {
  return changetype<OBJECT>(FIRST_OBJECT_AT - BLOCK_OVERHEAD);
}

function headerAfter(header: OBJECT): OBJECT {
  return changetype<OBJECT>(changetype<usize>(header) + BLOCK_OVERHEAD + header.mmInfo);
}

function isOfState(header: OBJECT): bool {
  return changetype<usize>(header) < objectsEnd;
}
