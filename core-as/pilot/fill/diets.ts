import { Cell } from "../../abi/cell";
import { Grid } from "../../kernel/grid";
import { Point, xOf, yOf } from "../../kernel/point";
import { Classic } from "../../snake/classic";
import { Rainbow } from "../../snake/rainbow";

/** Where a route may end: by default, on any food. */
export class Diet {
  protected wanted: Cell = Cell.Food;

  constructor(private readonly grid: Grid) {}

  /** Decides what the next route is for. */
  choose(): void {}

  isMeal(cell: Point): bool {
    return this.grid.at(cell) == this.wanted;
  }
}

/** Lanes make a way about this much longer than the crow's. */
const LANE_DETOUR_STEPS = 3;

/** Foods wait, and prizes do not. */
@final
export class ClassicDiet extends Diet {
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

/** The food lies across up to four cells. */
@final
export class RainbowDiet extends Diet {
  constructor(private readonly game: Rainbow) {
    super(game.grid);
  }

  isMeal(cell: Point): bool {
    return this.game.overlapsFood(cell);
  }
}
