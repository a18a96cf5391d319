import { Cell } from "../../abi/cell";
import { Point, pointAt } from "../../kernel/point";
import { Turbo } from "../../snake/turbo/turbo";
import { Bearing, SoloScene } from "./scene";


@final
export class TurboScene extends SoloScene {
  constructor(private readonly game: Turbo) {
    super(game);
    this.bearing = Bearing.Hugging;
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
