import { textTools } from "#text_tools";
import { ModeId } from "../../../core-as/abi/mode.ts";
import { TileFigure } from "../../../core-as/abi/tiles.ts";
import { TrialFigure, TrialOption } from "../../../core-as/games/trial/abi.ts";
import { BOOSTING_INPUTS } from "../../engine/binding/inputs.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { type GameSpec, SNAKE } from "../../engine/binding/spec.ts";
import { text } from "../../engine/binding/text_option.ts";
import { LEVEL_IDS, levelText } from "../../engine/binding/tiles/campaign.ts";
import { LEVEL_LIMITS } from "../../engine/binding/tiles/level.ts";
import { type TileState, tileState } from "../../engine/binding/tiles/state.ts";

export interface TrialState extends TileState {
  /** The sum of the waits before each step played. */
  timeMs: number;
  foodLeft: number;
  /** The gates change after this many more steps. */
  beatStepsLeft: number;
}

function trialState(scene: Scene, viewRadius: number): TrialState {
  return {
    ...tileState(scene, viewRadius),
    timeMs: scene.figure(TrialFigure.TimeMs),
    foodLeft: scene.figure(TileFigure.FoodLeft),
    beatStepsLeft: scene.figure(TileFigure.BeatStepsLeft),
  };
}

export const trial = {
  ...SNAKE,
  id: ModeId.Trial,
  inputs: BOOSTING_INPUTS,
  options: {
    level: text(TrialOption.Level, {
      maxLength: LEVEL_LIMITS.bytes,
      names: LEVEL_IDS,
      tidy: (text) => textTools.tidyLevel(text),
      async toBytes(level) {
        // Every page has every spec, and only this game reads a level.
        const [{ levelBytes }, text] = await Promise.all([
          import("./level_bytes.ts"),
          levelText(level),
        ]);
        return levelBytes(text);
      },
    }),
  },
  isChanceless: ({ level }) => !/^twists: .*bricks/m.test(String(level)),
  knownRuns: async ({ level }) => (await import("./known_runs.ts")).knownRuns(String(level)),
  isRace: true,
  readState: trialState,
} as const satisfies GameSpec;
