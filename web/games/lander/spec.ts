import { ModeId } from "../../../core-as/abi/mode.ts";
import { LanderFigure, LanderOption, Parts } from "../../../core-as/games/lander/abi.ts";
import { choice } from "../../engine/binding/options.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import type { GameSpec } from "../../engine/binding/spec.ts";

/** Unrounded, in the units of the rules. */
export interface LanderState {
  altitude: number;
  /** Positive upwards. */
  speed: number;
  fuel: number;
}

function landerState(scene: Scene): LanderState {
  return {
    altitude: scene.figure(LanderFigure.Height) / Parts.Height,
    speed: scene.figure(LanderFigure.Speed) / Parts.Speed,
    fuel: scene.figure(LanderFigure.Fuel) / Parts.Fuel,
  };
}

export const lander = {
  id: ModeId.Lander,
  revision: 1,
  policy: "held",
  inputs: ["none", "thrust"],
  options: { fuel: choice(LanderOption.Fuel, [700, 550, 400], 700) },
  isChanceless: () => true,
  readState: landerState,
} as const satisfies GameSpec;
