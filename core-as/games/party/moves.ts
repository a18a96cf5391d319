import { Cell } from "../../abi/cell";
import { Pace } from "../../abi/crowd";
import { EventKind } from "../../abi/event";
import { Cause } from "../../abi/outcome";
import { blocks, cellAt, headwards, isPlayers } from "../../crowd/cells";
import { Contender } from "../../crowd/contender";
import { Encounter } from "../../crowd/encounters";
import { Field } from "../../crowd/field";
import { Heads } from "../../crowd/heads";
import { FELLING_POINTS, FOOD_POINTS, Moves } from "../../crowd/moves";
import { Roster } from "../../crowd/roster";
import { fold } from "../../kernel/hash";
import { Table } from "../../kernel/memory";
import { emit } from "../../kernel/shared";

/** Keeps the seats' scores. */
@final
export class PartyMoves extends Moves {
  readonly scores: Table<i32>;
  readonly heads: Heads;
  /** In this move, each snake that died on a seat's, as `seat << 16 | number`. */
  private readonly fellings: Table<i32>;
  private fellingCount: i32 = 0;

  constructor(field: Field, roster: Roster) {
    super(field, roster);
    this.scores = new Table<i32>(roster.seats);
    this.heads = new Heads(field, roster);
    this.fellings = new Table<i32>(roster.count);
  }

  /** Plays the moves that the snakes have chosen. */
  play(): void {
    this.heads.forget();
    this.moveAll();
    this.payForFellings();
    this.heads.forget();
    this.moveBoosters();
    this.payForFellings();
  }

  protected noteDeath(encounter: Encounter): void {
    const snake = encounter.snake;
    const cell = cellAt(encounter.target);
    const other = this.snakeInTheWay(encounter);
    if (other && other != snake && this.roster.isSeated(other)) {
      this.fellings[this.fellingCount++] = ((<i32>other.number) << 16) | (<i32>snake.number);
    }
    if (!this.roster.isSeated(snake)) return;
    const cause = cell == Cell.Wall ? Cause.Wall : other == snake ? Cause.Self : Cause.Rival;
    emit(EventKind.Died, this.field.pointOf(snake.head), cause, 0, snake.number);
  }

  protected noteMeal(snake: Contender): void {
    this.pay(snake, FOOD_POINTS);
    emit(EventKind.Ate, this.field.pointOf(snake.head), FOOD_POINTS, 0, snake.number);
  }

  /** Whom a snake meets head-on, or whose body it runs into. A rival's body is not traced. */
  private snakeInTheWay(encounter: Encounter): Contender | null {
    const cell = cellAt(encounter.target);
    if (!blocks(cell)) return this.encounters.longestRival(encounter);
    if (!isPlayers(cell)) return null;
    // Its own body is quicker to follow than the table of all heads is to make.
    const snake = encounter.snake;
    for (let address = snake.tail; address != snake.head; address = headwards(address)) {
      if (address == encounter.target) return snake;
    }
    return this.heads.snakeAt(encounter.target);
  }

  /** Only a snake that lives through the move is paid, so two cannot gain by dying together. */
  private payForFellings(): void {
    const first = this.roster.first;
    for (let index = 0; index < this.fellingCount; index++) {
      const snake = first.later(this.fellings[index] >> 16);
      if (snake.pace == Pace.Dead) continue;
      const fallen = first.later(this.fellings[index] & 0xffff);
      this.pay(snake, FELLING_POINTS);
      const where = this.field.pointOf(fallen.head);
      emit(EventKind.Felled, where, FELLING_POINTS, fallen.number, snake.number);
    }
    this.fellingCount = 0;
  }

  private pay(snake: Contender, points: i32): void {
    this.scores[snake.number] += points;
    fold(((<i32>snake.number) << 8) | points);
  }
}
