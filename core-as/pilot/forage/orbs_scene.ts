import { Point, xOf, yOf } from "../../kernel/point";
import { Orbs } from "../../snake/orbs";
import { SoloScene } from "./scene";

/**
 * Circles in neighbouring cells collide, so the snake keeps to the odd rows and columns. Those
 * streets are two cells apart, and pass close enough to touch any egg.
 */
@final
export class OrbsScene extends SoloScene {
  constructor(private readonly game: Orbs) {
    super(game);
    // The head reaches one cell ahead of itself, and the tail one behind.
    this.clearanceSteps = 2;
    this.hugs = true;
  }

  aim(attempt: i32): bool {
    return attempt == 0;
  }

  isMeal(cell: Point, time: i32): bool {
    return this.game.touchesEgg(cell);
  }

  isBarred(cell: Point): bool {
    return ((xOf(cell) | yOf(cell)) & 1) == 0 || xOf(cell) == 0 || yOf(cell) == 0;
  }
}
