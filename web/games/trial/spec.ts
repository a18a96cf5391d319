import { ModeId } from "../../../core-as/abi/mode.ts";
import { TileFigure } from "../../../core-as/abi/tiles.ts";
import { LevelField, TrialFigure, TrialOption } from "../../../core-as/games/trial/abi.ts";
import { BOOSTING_INPUTS, HEADINGS } from "../../engine/binding/inputs.ts";
import { bitsOf } from "../../engine/binding/options.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { type GameSpec, SNAKE } from "../../engine/binding/spec.ts";
import { text } from "../../engine/binding/text_option.ts";
import { LEVEL_IDS, levelText } from "../../engine/binding/tiles/campaign.ts";
import { type Level, LEVEL_LIMITS, writeLevel } from "../../engine/binding/tiles/level.ts";
import { readLevel } from "../../engine/binding/tiles/read_level.ts";
import { type TileState, tileState } from "../../engine/binding/tiles/state.ts";
import { cellOf, MAP_SYMBOLS, START, TWISTS } from "../../engine/binding/tiles/symbols.ts";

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

function levelBytes(level: Level): Uint8Array {
  const map = level.rows.join("");
  const [width, start] = [level.rows[0].length, map.indexOf(START)];
  const bytes = new Uint8Array(4 * LevelField.Count + map.length);
  const fields = new Int32Array(bytes.buffer, 0, LevelField.Count);
  fields[LevelField.Width] = width;
  fields[LevelField.Height] = level.rows.length;
  fields[LevelField.StartX] = start % width;
  fields[LevelField.StartY] = start / width;
  fields[LevelField.Heading] = HEADINGS.indexOf(level.heading);
  fields[LevelField.Length] = level.length;
  fields[LevelField.Growth] = level.growth;
  fields[LevelField.IntervalMs] = level.ms;
  fields[LevelField.LimitMs] = 1000 * level.limit;
  fields[LevelField.Beat] = level.beat;
  fields[LevelField.Twists] = bitsOf(level.twists, TWISTS);
  fields[LevelField.Foods] = map.length - map.replaceAll("*", "").length;
  const cells = new Uint8Array(128);
  for (const symbol of MAP_SYMBOLS) cells[symbol.charCodeAt(0)] = cellOf(symbol);
  for (let place = 0; place < map.length; place++) {
    bytes[fields.byteLength + place] = cells[map.charCodeAt(place)];
  }
  return bytes;
}

export const trial = {
  ...SNAKE,
  id: ModeId.Trial,
  inputs: BOOSTING_INPUTS,
  options: {
    level: text(TrialOption.Level, {
      maxLength: LEVEL_LIMITS.bytes,
      names: LEVEL_IDS,
      tidy: (text) => writeLevel(readLevel(text)),
      toBytes: async (level) => levelBytes(readLevel(await levelText(level))),
    }),
  },
  isChanceless: ({ level }) => !/^twists: .*bricks/m.test(String(level)),
  async runsCoincide({ level }): Promise<boolean> {
    const { CAMPAIGN } = await import("./campaign.ts");
    return CAMPAIGN[String(level)].coincide;
  },
  isRace: true,
  readState: trialState,
} as const satisfies GameSpec;
