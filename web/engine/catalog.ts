import { ModeId } from "../../core-as/abi/mode.ts";
import { Option } from "../../core-as/abi/option.ts";
import type { Core } from "./core.ts";
import { type InputName, SNAKE_INPUTS } from "./inputs.ts";
import { type ChoiceOption, flag, type Options, type OptionSpec, range } from "./options.ts";
import { snakeState } from "./state/snake.ts";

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

const entries = {
  classic: {
    ...SNAKE,
    id: ModeId.Classic,
    policy: "instant",
    options: { level: range(Option.Level, 1, 9, 6), walls: flag(Option.Walls, false) },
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
