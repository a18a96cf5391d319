import { ModeId } from "../../../core-as/abi/mode.ts";
import { ArenaFigure, ArenaOption } from "../../../core-as/games/arena/abi.ts";
import { type CrowdState, crowdState } from "../../engine/binding/crowd_state.ts";
import { BOOSTING_INPUTS } from "../../engine/binding/inputs.ts";
import { range } from "../../engine/binding/options.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { type GameSpec, MAX_SIDE, SNAKE } from "../../engine/binding/spec.ts";

export type ArenaState = CrowdState;

function arenaState(scene: Scene, viewRadius: number): ArenaState {
  const [rank, alive] = [scene.figure(ArenaFigure.Rank), scene.figure(ArenaFigure.Alive)];
  return crowdState(scene, viewRadius, rank, alive);
}

export const arena = {
  ...SNAKE,
  id: ModeId.Arena,
  inputs: BOOSTING_INPUTS,
  options: {
    size: range(ArenaOption.Size, 32, MAX_SIDE, 512),
    rivals: range(ArenaOption.Rivals, 1, 65_535, 255, ({ size }) => size * size >> 6),
  },
  presets: [{ size: 128, rivals: 15 }, { size: 512, rivals: 255 }, { size: 2048, rivals: 4095 }],
  readState: arenaState,
} as const satisfies GameSpec;
