import { ModeId } from "../../../core-as/abi/mode.ts";
import { TurboFigure, TurboOption } from "../../../core-as/games/turbo/abi.ts";
import { range } from "../../engine/binding/options.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { type SnakeState, snakeState } from "../../engine/binding/snake_state.ts";
import { type GameSpec, SNAKE } from "../../engine/binding/spec.ts";

export interface TurboState extends SnakeState {
  /** The steps in which the food can still be eaten. */
  foodStepsLeft: number;
  /** The miss that brings this to 0 loses the game. */
  missesLeft: number;
  /** The cells that a food adds to the snake. */
  growth: number;
}

function turboState(scene: Scene): TurboState {
  return {
    ...snakeState(scene),
    foodStepsLeft: scene.figure(TurboFigure.FoodStepsLeft),
    missesLeft: scene.figure(TurboFigure.MissesLeft),
    growth: scene.figure(TurboFigure.Growth),
  };
}

export const turbo = {
  ...SNAKE,
  id: ModeId.Turbo,
  options: { level: range(TurboOption.Level, 1, 10, 1) },
  readState: turboState,
} as const satisfies GameSpec;
