import { Cell } from "../../abi/cell";
import { Game } from "../../kernel/game";
import { Point, pointAt } from "../../kernel/point";
import { Forager } from "../../pilot/forage/forager";
import { Spacing, SoloSurroundings } from "../../pilot/forage/surroundings";
import { Pilot } from "../../pilot/pilot";
import { Turbo } from "./turbo";


@final
class TurboSurroundings extends SoloSurroundings {
  constructor(private readonly game: Turbo) {
    super(game);
    this.spacing = Spacing.KeepsClose;
    // No level grows more.
    this.mealGrowth = 24;
    // A food that is missed moves without scoring.
    this.trustedSteps = 32;
  }

  aim(): bool {
    const food = this.game.food;
    this.target = food.point + pointAt(food.value >> 1, food.value >> 1);
    return food.showing;
  }

  isMeal(cell: Point, time: i32): bool {
    return this.grid.at(cell) == Cell.Food;
  }
}

export function turboPilot(opened: Game): Pilot {
  const game = <Turbo>opened;
  return new Forager(game, new TurboSurroundings(game));
}
