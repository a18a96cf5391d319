export enum TurboOption {
  Level = 0,
}

export enum TurboFigure {
  FoodsEaten,
  MissesLeft,
  /** Steps in which the food can still be eaten. */
  FoodStepsLeft,
  /** What a new food's countdown starts from. */
  FoodSteps,
  /** The cells that a food adds to the snake. */
  Growth,
}

/** The figures of the rules that the page also states. */
export enum TurboRule {
  FoodsToClear = 15,
  /** The miss that brings the count to this loses the game. */
  Misses = 3,
}
