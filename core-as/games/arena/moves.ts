import { BodyBits, Cell } from "../../abi/cell";
import { Pace } from "../../abi/crowd";
import { EventKind } from "../../abi/event";
import { Cause } from "../../abi/outcome";
import { beside, cellAt, isPlayers } from "../../crowd/cells";
import { Contender } from "../../crowd/contender";
import { Encounter } from "../../crowd/encounters";
import { FELLING_POINTS, FOOD_POINTS, Moves } from "../../crowd/moves";
import { opposite } from "../../kernel/point";
import { emit } from "../../kernel/shared";
import { TAIL_STAYED } from "../../snake/slots";

/** Keeps what has befallen the player in this round. */
@final
export class ArenaMoves extends Moves {
  points: i32 = 0;
  felled: i32 = 0;
  fate: Cause = Cause.None;

  restart(): void {
    this.points = this.felled = 0;
    this.fate = Cause.None;
  }

  protected noteDeath(encounter: Encounter): void {
    const snake = encounter.snake;
    const cell = cellAt(encounter.target);
    if (snake == this.roster.first) {
      this.fate = cell == Cell.Wall ? Cause.Wall : isPlayers(cell) ? Cause.Self : Cause.Rival;
    } else if (isPlayers(cell) || this.encounters.meets(encounter, this.roster.first)) {
      this.felled++;
      this.points += FELLING_POINTS;
      emit(EventKind.Felled, this.field.pointOf(snake.head), FELLING_POINTS, snake.number);
    }
  }

  protected noteMeal(player: Contender): void {
    this.points += FOOD_POINTS;
    emit(EventKind.Ate, this.field.pointOf(player.head), FOOD_POINTS);
  }

  /** The player stays to be seen where it died, with its tail back if nobody has taken that cell. */
  protected remove(snake: Contender): void {
    if (snake != this.roster.first) return this.roster.bury(snake);
    const tailWay = snake.tailWay & BodyBits.WayMask;
    const oldTail = beside(snake.tail, opposite(tailWay));
    if (snake.tailWay != TAIL_STAYED && cellAt(oldTail) == Cell.Free) {
      store<u8>(oldTail, Cell.Body | tailWay);
      snake.tail = oldTail;
    } else {
      snake.length--;
    }
    snake.tailWay = TAIL_STAYED;
    snake.pace = <u8>Pace.Dead;
  }
}
