import { TurboSlot } from "../../../core-as/abi/turbo.ts";
import type { Core } from "../core.ts";
import { type SnakeState, snakeState } from "./snake.ts";

export interface TurboState extends SnakeState {
  /** The steps in which the food can still be eaten. */
  foodStepsLeft: number;
  /** The miss that brings this to 0 loses the game. */
  missesLeft: number;
  /** The cells that a food adds to the snake. */
  growth: number;
}

export function turboState(core: Core): TurboState {
  return {
    ...snakeState(core),
    foodStepsLeft: core.own(TurboSlot.FoodStepsLeft),
    missesLeft: core.own(TurboSlot.MissesLeft),
    growth: core.own(TurboSlot.Growth),
  };
}
