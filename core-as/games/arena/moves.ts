import { BodyBits, Cell } from "../../abi/cell";
import { EventKind } from "../../abi/event";
import { Cause } from "../../abi/outcome";
import { fold } from "../../kernel/hash";
import { emit } from "../../kernel/shared";
import { TAIL_STAYED } from "../../snake/slots";
import { Pace } from "./abi";
import { beside, blocks, cellAt, isHead, isPlayers, skinOf } from "./cells";
import { Contender } from "./contender";
import { Encounter, Encounters } from "./encounters";
import { Field } from "./field";
import { RIVAL_SKINS, Roster } from "./roster";

const BOOSTED_STEPS_PER_CELL: u8 = 4;
const FOOD_POINTS = 1;
const FELLING_POINTS = 10;

/**
 * Moves every snake at the same moment. Nearly every head has a free cell before it, and takes it
 * at once. The few others wait as encounters, which are all judged before any is acted on.
 */
@final
export class Moves {
  /** What has befallen the player in this round. */
  points: i32 = 0;
  felled: i32 = 0;
  fate: Cause = Cause.None;
  private readonly encounters: Encounters;

  constructor(
    private readonly field: Field,
    private readonly roster: Roster,
  ) {
    this.encounters = new Encounters(roster.count);
  }

  restart(): void {
    this.points = this.felled = 0;
    this.fate = Cause.None;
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
    for (let snake = this.roster.player, end = this.roster.end; snake != end; snake = snake.next) {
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
      if (!each.survives) this.noteDeath(each);
    }
    encounters.clearIndex();
    for (let each = first; each != end; each = each.next) {
      if (each.survives) this.eatAndEnter(each.snake, each.target);
    }
    for (let each = first; each != end; each = each.next) {
      if (each.survives) continue;
      if (each.snake == this.roster.player) this.layOutPlayer();
      else this.roster.bury(each.snake);
    }
  }

  /**
   * A head that took a free cell which another also wants steps back, to be judged with it.
   * A cell tells only its snake's skin, so the search goes through the snakes of the `skins` whose
   * bits are set, in order of number.
   */
  private recallFirstComers(skins: i32, pace: Pace): void {
    const roster = this.roster;
    if (skins & 1) this.recallIfWanted(roster.player, pace);
    for (let before = 0; before < roster.count; before += RIVAL_SKINS) {
      for (let left = skins & ~1; left != 0; left &= left - 1) {
        const number = before + ctz(left);
        if (number < roster.count) this.recallIfWanted(roster.player.later(number), pace);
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

  private noteDeath(encounter: Encounter): void {
    const snake = encounter.snake;
    const cell = cellAt(encounter.target);
    fold(snake.number);
    if (snake == this.roster.player) {
      this.fate = cell == Cell.Wall ? Cause.Wall : isPlayers(cell) ? Cause.Self : Cause.Rival;
    } else if (isPlayers(cell) || this.encounters.meets(encounter, this.roster.player)) {
      this.felled++;
      this.reward(EventKind.Felled, snake.head, FELLING_POINTS);
    }
  }

  private eatAndEnter(snake: Contender, target: usize): void {
    const cell = cellAt(target);
    snake.enter(target);
    if (cell == Cell.Free || blocks(cell)) return;
    snake.growth++;
    this.field.foodCount--;
    if (snake == this.roster.player) this.reward(EventKind.Ate, target, FOOD_POINTS);
  }

  /** The player stays to be seen where it died, with its tail back if nobody has taken that cell. */
  private layOutPlayer(): void {
    const player = this.roster.player;
    const tailWay = player.tailWay & BodyBits.WayMask;
    const oldTail = beside(player.tail, tailWay ^ 2);
    if (player.tailWay != TAIL_STAYED && cellAt(oldTail) == Cell.Free) {
      store<u8>(oldTail, Cell.Body | tailWay);
      player.tail = oldTail;
    } else {
      player.length--;
    }
    player.tailWay = TAIL_STAYED;
    player.pace = <u8>Pace.Dead;
  }

  private reward(kind: EventKind, address: usize, points: i32): void {
    this.points += points;
    emit(kind, this.field.pointOf(address), points);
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
