import { Cell } from "../abi/cell";
import { CrowdQuestion, Pace } from "../abi/crowd";
import { Table } from "../kernel/memory";
import { cellAt, headwards } from "./cells";
import { Contender, MOST_LENGTH } from "./contender";
import { Field } from "./field";
import { Roster } from "./roster";

/** Finds the snake that lies on a cell, which itself tells only a skin. The table is made when it is first asked. */
@final
export class Heads {
  /** One more than a snake's number, at the place of its head or the next that is free. */
  private readonly numbers: Table<i32>;
  private readonly shift: i32;
  private isCurrent: bool = false;

  constructor(
    private readonly field: Field,
    private readonly roster: Roster,
  ) {
    // At most half of the places are taken.
    const shift = clz(roster.count - 1) - 1;
    this.shift = shift;
    this.numbers = new Table<i32>(1 << (32 - shift));
  }

  /** For when any snake has moved, come or gone. */
  forget(): void {
    this.isCurrent = false;
  }

  snakeAt(address: usize): Contender | null {
    if (!this.isCurrent) this.index();
    for (let left = MOST_LENGTH; left >= 0 && cellAt(address) >= Cell.Body; left--) {
      const number = this.numbers[this.placeOf(address)];
      if (number != 0) return this.roster.first.later(number - 1);
      address = headwards(address);
    }
    return null;
  }

  answer(question: CrowdQuestion, x: i32, y: i32): i32 {
    if (question != CrowdQuestion.SnakeAt) {
      const asked = this.roster.first.later(x);
      if (question == CrowdQuestion.GrowthOf) return asked.growth;
      return question == CrowdQuestion.LengthOf ? <i32>asked.length : <i32>asked.pace;
    }
    const grid = this.field.grid;
    const snake = grid.contains(x, y) ? this.snakeAt(grid.addressAt(x, y)) : null;
    return snake ? <i32>snake.number : -1;
  }

  private index(): void {
    this.numbers.clear();
    for (let snake = this.roster.first; snake != this.roster.end; snake = snake.next) {
      if (snake.pace != Pace.Dead) this.numbers[this.placeOf(snake.head)] = <i32>snake.number + 1;
    }
    this.isCurrent = true;
  }

  private placeOf(head: usize): i32 {
    const numbers = this.numbers;
    let place = <i32>((<u32>head * 0x9e3779b1) >> this.shift);
    while (numbers[place] != 0 && this.roster.first.later(numbers[place] - 1).head != head) {
      place = (place + 1) & (numbers.length - 1);
    }
    return place;
  }
}
