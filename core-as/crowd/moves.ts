import { BodyBits, Cell } from "../abi/cell";
import { fold } from "../kernel/hash";
import { Pace } from "../abi/crowd";
import { beside, blocks, cellAt, isHead, skinOf } from "./cells";
import { Contender, MOST_LENGTH } from "./contender";
import { Encounter, Encounters } from "./encounters";
import { Field } from "./field";
import { RIVAL_SKINS, Roster } from "./roster";

const BOOSTED_STEPS_PER_CELL: u8 = 4;
export const FOOD_POINTS = 1;
export const FELLING_POINTS = 10;

/**
 * Moves every snake at the same moment. Nearly every head has a free cell before it, and takes it
 * at once. The few others wait as encounters, which are all judged before any is acted on.
 */
export abstract class Moves {
  protected readonly encounters: Encounters;

  constructor(
    protected readonly field: Field,
    protected readonly roster: Roster,
  ) {
    this.encounters = new Encounters(roster.count);
  }

  /** Told of each snake that is to die, before the board changes. */
  protected abstract noteDeath(encounter: Encounter): void;

  /** Told when a seat's snake has eaten. */
  protected abstract noteMeal(snake: Contender): void;

  /** Takes a snake that has died off the board. */
  protected remove(snake: Contender): void {
    this.roster.bury(snake);
  }

  /**
   * One pass is enough for tails to leave first: a head that finds a tail still there waits, and is
   * judged once all have gone.
   */
  moveAll(): void {
    const boosters = this.roster.boosters;
    boosters.clear();
    let waiting = this.encounters.first;
    // No call in this loop: one would push its variables out of their registers.
    for (let snake = this.roster.first, end = this.roster.end; snake != end; snake = snake.next) {
      if (snake.pace != Pace.Plain) {
        if (snake.pace == Pace.Dead) continue;
        boosters.add(snake);
      }
      if (snake.growth == 0) snake.pullTail();
      else snake.keepTail();
      waiting = advanceHead(snake, waiting);
    }
    this.settle(waiting, Pace.Plain);
  }

  /** The second move of a step, and its price. */
  moveBoosters(): void {
    const boosters = this.roster.boosters;
    let waiting = this.encounters.first;
    for (let snake = boosters.first(); snake != boosters.end; snake = boosters.after(snake)) {
      if (snake.pace == Pace.Dead) continue;
      snake.pullTail();
      waiting = advanceHead(snake, waiting);
    }
    this.settle(waiting, Pace.Boost);
    for (let snake = boosters.first(); snake != boosters.end; snake = boosters.after(snake)) {
      if (snake.pace == Pace.Dead || ++snake.boostedSteps % BOOSTED_STEPS_PER_CELL != 0) continue;
      snake.pullTail();
      snake.length--;
    }
  }

  /** Judges the heads that wait, after a move of the snakes that have at least this pace. */
  private settle(endOfWaiting: Encounter, pace: Pace): void {
    const encounters = this.encounters;
    const first = encounters.first;
    encounters.end = endOfWaiting;
    let skinsInTheWay = 0;
    for (let each = first; each != endOfWaiting; each = each.next) {
      encounters.index(each);
      const cell = cellAt(each.target);
      if (isHead(cell)) skinsInTheWay |= 1 << skinOf(cell);
    }
    if (skinsInTheWay != 0) this.recallFirstComers(skinsInTheWay, pace);

    const end = encounters.end;
    for (let each = first; each != end; each = each.next) {
      each.survives = encounters.judge(each);
      if (each.survives) continue;
      fold(each.snake.number);
      this.noteDeath(each);
    }
    encounters.clearIndex();
    for (let each = first; each != end; each = each.next) {
      if (each.survives) this.eatAndEnter(each.snake, each.target);
    }
    for (let each = first; each != end; each = each.next) {
      if (!each.survives) this.remove(each.snake);
    }
  }

  /**
   * A head that took a free cell which another also wants steps back, to be judged with it.
   * A cell tells only its snake's skin, so the search goes through the snakes of the `skins` whose
   * bits are set, in order of number.
   */
  private recallFirstComers(skins: i32, pace: Pace): void {
    const roster = this.roster;
    if (skins & 1) {
      for (let snake = roster.first; snake != roster.firstRival; snake = snake.next) {
        this.recallIfWanted(snake, pace);
      }
    }
    for (let before = roster.seats - 1; before < roster.count; before += RIVAL_SKINS) {
      for (let left = skins & ~1; left != 0; left &= left - 1) {
        const number = before + ctz(left);
        if (number < roster.count) this.recallIfWanted(roster.first.later(number), pace);
      }
    }
  }

  private recallIfWanted(snake: Contender, pace: Pace): void {
    const head = snake.head;
    if (<Pace>snake.pace < pace || !this.encounters.isTarget(head) || !isHead(cellAt(head))) return;
    store<u8>(head, Cell.Free);
    snake.head = beside(head, snake.heading ^ 2);
    snake.ahead = head;
    this.encounters.add(snake);
  }

  private eatAndEnter(snake: Contender, target: usize): void {
    const cell = cellAt(target);
    snake.enter(target);
    if (cell == Cell.Free || blocks(cell)) return;
    if (<i32>snake.length + <i32>snake.growth < MOST_LENGTH) snake.growth++;
    this.field.foodCount--;
    if (this.roster.isSeated(snake)) this.noteMeal(snake);
  }
}

/** Takes the cell ahead if it is free, or else fills in `waiting`. Returns the next encounter to fill in. */
// @ts-ignore: decorator
@inline
function advanceHead(snake: Contender, waiting: Encounter): Encounter {
  const head = snake.head;
  const segment = snake.segment;
  const target = snake.ahead;
  store<u8>(head, segment);
  if (cellAt(target) == Cell.Free) {
    store<u8>(target, segment | BodyBits.Head);
    snake.head = target;
    snake.ahead = beside(target, segment & BodyBits.WayMask);
    return waiting;
  }
  waiting.snake = snake;
  return waiting.next;
}
