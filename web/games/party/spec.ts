import { ModeId } from "../../../core-as/abi/mode.ts";
import { PartyFigure, PartyOption, PartyQuestion } from "../../../core-as/games/party/abi.ts";
import { type CrowdState, crowdState } from "../../engine/binding/crowd_state.ts";
import { BOOSTING_INPUTS } from "../../engine/binding/inputs.ts";
import { range } from "../../engine/binding/options.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { type GameSpec, SNAKE } from "../../engine/binding/spec.ts";

export type PartyState = CrowdState;

const CELLS_PER_SNAKE = 30;

function mostSnakes(size: number): number {
  return Math.floor(size * size / CELLS_PER_SNAKE);
}

function partyState(scene: Scene, viewRadius: number): PartyState {
  const rank = scene.probe(PartyQuestion.RankOf, scene.seat);
  return crowdState(scene, viewRadius, rank, scene.figure(PartyFigure.Alive));
}

export const party = {
  ...SNAKE,
  id: ModeId.Party,
  inputs: [...BOOSTING_INPUTS, "leave", "join"],
  options: {
    size: range(PartyOption.Size, 11, 4096, 32),
    players: range(PartyOption.Players, 1, 4096, 2, ({ size }) => mostSnakes(size)),
    rivals: range(
      PartyOption.Rivals,
      0,
      4095,
      0,
      ({ size, players }) => mostSnakes(size) - players,
    ),
    seconds: range(PartyOption.Seconds, 5, 3600, 120),
    ms: range(PartyOption.IntervalMs, 40, 200, 100),
  },
  presets: [
    { size: 32, players: 2, rivals: 0, seconds: 120, ms: 100 },
    { size: 32, players: 2, rivals: 6, seconds: 120, ms: 100 },
  ],
  ranks: () => false,
  seats: ({ players }) => Number(players),
  readState: partyState,
} as const satisfies GameSpec;
