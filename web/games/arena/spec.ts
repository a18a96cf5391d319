import { ModeId } from "../../../core-as/abi/mode.ts";
import { ArenaFigure, ArenaOption } from "../../../core-as/games/arena/abi.ts";
import { BOOSTING_INPUTS } from "../../engine/binding/inputs.ts";
import { range } from "../../engine/binding/options.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { type GameSpec, MAX_SIDE, SNAKE } from "../../engine/binding/spec.ts";
import { type WorldState, worldState } from "../../engine/binding/world_state.ts";

export interface ArenaState extends WorldState {
  /** 1 plus the number of snakes that are longer than the player. */
  rank: number;
  /** Living snakes, the player among them. */
  alive: number;
}

function arenaState(scene: Scene, viewRadius: number): ArenaState {
  return {
    ...worldState(scene, viewRadius),
    rank: scene.figure(ArenaFigure.Rank),
    alive: scene.figure(ArenaFigure.Alive),
  };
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
