import { BodyBits, Cell } from "../../abi/cell";
import { EventKind } from "../../abi/event";
import { Cause } from "../../abi/outcome";
import { fold } from "../../kernel/hash";
import { emit } from "../../kernel/shared";
import { TAIL_STAYED } from "../../snake/slots";
import { Pace } from "./abi";
import { beside, blocks, cellAt, isHead, isPlayers } from "./cells";
import { Contender } from "./contender";
import { Encounter, Encounters } from "./encounters";
import { Field } from "./field";
import { Roster } from "./roster";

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

  moveAll(): void {
    this.advance(Pace.Plain);
    this.settle(Pace.Plain);
  }

  /** The second move of a step, and its price. */
  moveBoosters(): void {
    this.advance(Pace.Boost);
    this.settle(Pace.Boost);
    for (let snake = this.roster.player, end = this.roster.end; snake != end; snake = snake.next) {
      if (snake.pace != Pace.Boost || ++snake.boostedSteps % BOOSTED_STEPS_PER_CELL != 0) continue;
      snake.pullTail();
      snake.length--;
    }
  }

  /**
   * Moves each snake that has at least this pace. One pass is enough for tails to leave first:
   * a head that finds a tail still there waits, and is judged once all have gone.
   */
  private advance(pace: Pace): void {
    let waiting = this.encounters.first;
    // No call in this loop: one would push its variables out of their registers.
    for (let snake = this.roster.player, end = this.roster.end; snake != end; snake = snake.next) {
      if (<Pace>snake.pace < pace) continue;
      if (snake.growth == 0 || pace == Pace.Boost) snake.pullTail();
      else snake.keepTail();
      const head = snake.head;
      const segment = snake.segment;
      const target = beside(head, segment & BodyBits.WayMask);
      store<u8>(head, segment);
      if (cellAt(target) == Cell.Free) {
        store<u8>(target, segment | BodyBits.Head);
        snake.head = target;
      } else {
        waiting.snake = snake;
        waiting.target = target;
        waiting = waiting.next;
      }
    }
    this.encounters.end = waiting;
  }

  /** Judges the heads that wait. With one caller it would be inlined there, and slow `advance` down. */
  private settle(pace: Pace): void {
    const encounters = this.encounters;
    const first = encounters.first;
    let headInTheWay = false;
    for (let each = first; each != encounters.end; each = each.next) {
      encounters.index(each);
      if (isHead(cellAt(each.target))) headInTheWay = true;
    }
    if (headInTheWay) this.recallFirstComers(pace);

    const end = encounters.end;
    for (let each = first; each != end; each = each.next) {
      each.survives = encounters.judge(each);
      if (!each.survives) this.noteDeath(each);
    }
    for (let each = first; each != end; each = each.next) {
      if (each.survives) this.eatAndEnter(each.snake, each.target);
    }
    for (let each = first; each != end; each = each.next) {
      if (each.survives) continue;
      if (each.snake == this.roster.player) this.layOutPlayer();
      else this.roster.bury(each.snake);
    }
    encounters.clear();
  }

  /** A head that took a free cell which another also wants steps back, to be judged with it. */
  private recallFirstComers(pace: Pace): void {
    const encounters = this.encounters;
    for (let snake = this.roster.player, end = this.roster.end; snake != end; snake = snake.next) {
      const head = snake.head;
      if (<Pace>snake.pace < pace || !encounters.isTarget(head) || !isHead(cellAt(head))) continue;
      store<u8>(head, Cell.Free);
      snake.head = beside(head, snake.heading ^ 2);
      encounters.add(snake, head);
    }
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
