import { Cell } from "../abi/cell";
import { Pace } from "../abi/crowd";
import { Table } from "../kernel/memory";
import { beside, blocks, cellAt } from "./cells";
import { Roster } from "./roster";

/** Rivals keep out of this many cells before a seat's head, which leaves a person time to turn. */
export const LANE = 5;

/** Walls off the lane before each seat, for as long as the rivals think. */
@final
export class Lanes {
  private readonly addresses: Table<usize>;
  private readonly cells: Table<u8>;
  private count: i32 = 0;

  constructor(private readonly roster: Roster) {
    this.addresses = new Table<usize>(roster.seats * LANE);
    this.cells = new Table<u8>(roster.seats * LANE);
  }

  /** All are measured before any is walled, so that no seat's cuts another's short. */
  close(): void {
    let count = 0;
    for (let snake = this.roster.first; snake != this.roster.firstRival; snake = snake.next) {
      if (snake.pace == Pace.Dead) continue;
      for (let left = LANE, address = snake.ahead; left > 0 && !blocks(cellAt(address)); left--) {
        this.addresses[count] = address;
        this.cells[count++] = <u8>cellAt(address);
        address = beside(address, snake.heading);
      }
    }
    this.count = count;
    while (count > 0) store<u8>(this.addresses[--count], Cell.Wall);
  }

  open(): void {
    for (let index = 0; index < this.count; index++) {
      store<u8>(this.addresses[index], this.cells[index]);
    }
  }
}
