import { ModeId } from "../../core-as/abi/mode.ts";
import { Option } from "../../core-as/abi/option.ts";
import type { Core } from "./core.ts";
import { BOOSTING_INPUTS, type InputName, LANDER_INPUTS, SNAKE_INPUTS } from "./inputs.ts";
import {
  choice,
  type ChoiceOption,
  flag,
  type Options,
  type OptionSpec,
  range,
} from "./options.ts";
import { arenaState } from "./state/arena.ts";
import { landerState } from "./state/lander.ts";
import { snakeState } from "./state/snake.ts";
import { turboState } from "./state/turbo.ts";
import { worldState } from "./state/world.ts";

/** How presses become inputs: turns wait their step, move at once, or last as long as the key is down. */
export type InputPolicy = "queued" | "instant" | "held";

/** All that code outside the core knows of a game. */
export interface CatalogEntry {
  readonly id: ModeId;
  /** The newest revision of its rules. */
  readonly revision: number;
  readonly policy: InputPolicy;
  readonly inputs: readonly InputName[];
  readonly options: Readonly<Record<string, OptionSpec>>;
  /** What menus offer for the options named here. They offer every value of the others. */
  readonly presets?: readonly Options[];
  /** True if the seed changes nothing, so that honest games coincide. */
  readonly chanceless?: boolean;
  /** Reads the fields of the state that not every game has. */
  readonly readState: (core: Core, viewRadius: number) => object;
}

const SNAKE = {
  revision: 1,
  policy: "queued",
  inputs: SNAKE_INPUTS,
  readState: snakeState,
} as const;

const MAX_SIDE = 16_384;

const entries = {
  classic: {
    ...SNAKE,
    id: ModeId.Classic,
    policy: "instant",
    options: { level: range(Option.Level, 1, 9, 6), walls: flag(Option.Walls, false) },
  },
  orbs: { ...SNAKE, id: ModeId.Orbs, options: {} },
  rainbow: { ...SNAKE, id: ModeId.Rainbow, options: {} },
  rush: {
    ...SNAKE,
    id: ModeId.Rush,
    options: { size: choice(Option.Size, ["small", "medium", "large"], "small") },
  },
  lander: {
    id: ModeId.Lander,
    revision: 1,
    policy: "held",
    inputs: LANDER_INPUTS,
    options: { fuel: choice(Option.Fuel, [700, 550, 400], 700) },
    chanceless: true,
    readState: landerState,
  },
  sandbox: {
    ...SNAKE,
    id: ModeId.Sandbox,
    options: {
      width: range(Option.Width, 4, MAX_SIDE, 30),
      height: range(Option.Height, 4, MAX_SIDE, 30),
      foods: range(
        Option.Foods,
        1,
        MAX_SIDE ** 2 / 4,
        1,
        ({ width, height }) => width * height >> 2,
      ),
      walls: flag(Option.Walls, true),
      ms: range(Option.IntervalMs, 1, 1000, 100),
    },
    presets: [
      { width: 12, height: 12, foods: 1, ms: 140 },
      { width: 30, height: 30, foods: 1, ms: 100 },
      { width: 128, height: 128, foods: 64, ms: 70 },
      { width: 1024, height: 1024, foods: 65_536, ms: 70 },
    ],
  },
  turbo: {
    ...SNAKE,
    id: ModeId.Turbo,
    options: { level: range(Option.Level, 1, 10, 1) },
    readState: turboState,
  },
  expanse: {
    ...SNAKE,
    id: ModeId.Expanse,
    options: {
      size: range(Option.Size, 64, MAX_SIDE, 1024),
      terrain: choice(Option.Terrain, ["open", "rocks", "labyrinth"], "rocks"),
    },
    presets: [{ size: 256 }, { size: 1024 }, { size: 4096 }],
    readState: worldState,
  },
  arena: {
    ...SNAKE,
    id: ModeId.Arena,
    inputs: BOOSTING_INPUTS,
    options: {
      size: range(Option.Size, 32, MAX_SIDE, 512),
      rivals: range(Option.Rivals, 1, 65_535, 255, ({ size }) => size * size >> 6),
    },
    presets: [{ size: 128, rivals: 15 }, { size: 512, rivals: 255 }, { size: 2048, rivals: 4095 }],
    readState: arenaState,
  },
} as const satisfies Record<string, CatalogEntry>;

type Entries = typeof entries;

export type Mode = keyof Entries;

/** A game's options, all present. */
export type OptionsOf<M extends Mode> = {
  readonly [Name in keyof Entries[M]["options"]]: Entries[M]["options"][Name] extends
    ChoiceOption<infer Value> ? Value
    : number;
};

export type OwnStateOf<M extends Mode> = ReturnType<Entries[M]["readState"]>;

/** Every game, with its options. Menus, URLs, the command line and validation all derive from it. */
export const catalog: Readonly<Record<Mode, CatalogEntry>> = entries;

export const MODES = Object.keys(entries) as readonly Mode[];
