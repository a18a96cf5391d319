// What a rival can tell of the cells in its way.

import { Cell } from "../abi/cell";
import { Way } from "../abi/input";
import { along, beside, cellAt, clearanceAt, headwards, isHead } from "./cells";

/** A body this near its head has only just come. */
const FRESH_CELLS = 5;

/** The free cells in a line from `address`, up to `limit`, which is at most 8. */
export function roomFrom(address: usize, way: Way, limit: i32): i32 {
  let room = 0;
  while (room < limit && clearanceAt(along(address, way, room + 1)) >= 0) room++;
  return room;
}

/** Whether three cells in a line from `address` are free. */
export function isSafe(address: usize, way: Way): bool {
  const near = clearanceAt(beside(address, way)) | clearanceAt(along(address, way, 2));
  return (near | clearanceAt(along(address, way, 3))) >= 0;
}

/** Whether a snake has only just crossed this cell. */
export function isFresh(address: usize): bool {
  for (let cells = 0; cells < FRESH_CELLS && cellAt(address) >= Cell.Body; cells++) {
    if (isHead(cellAt(address))) return true;
    address = headwards(address);
  }
  return false;
}
