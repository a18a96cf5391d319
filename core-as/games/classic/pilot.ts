import { Cell } from "../../abi/cell";
import { Game } from "../../kernel/game";
import { xOf, yOf } from "../../kernel/point";
import { Diet } from "../../pilot/fill/diet";
import { LanePilot } from "../../pilot/fill/lane_pilot";
import { Pilot } from "../../pilot/pilot";
import { Classic } from "./classic";

/** Lanes make a way about this much longer than the crow's. */
const LANE_DETOUR_STEPS = 3;

/** Foods wait, and prizes do not. */
@final
class ClassicDiet extends Diet {
  constructor(private readonly game: Classic) {
    super(game.grid);
  }

  choose(): void {
    const prize = this.game.prize;
    const head = this.game.snake.head;
    const steps = abs(xOf(prize.point) - xOf(head)) + abs(yOf(prize.point) - yOf(head));
    this.wanted = prize.showing && steps + LANE_DETOUR_STEPS < prize.value ? Cell.Prize : Cell.Food;
  }
}

export function classicPilot(opened: Game): Pilot {
  const game = <Classic>opened;
  return new LanePilot(game, new ClassicDiet(game));
}
