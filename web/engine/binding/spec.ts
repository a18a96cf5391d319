import type { ModeId } from "../../../core-as/abi/mode.ts";
import { type InputName, SNAKE_INPUTS } from "./inputs.ts";
import type { Options, OptionSpec } from "./options.ts";
import type { Scene } from "./scene.ts";
import { snakeState } from "./snake_state.ts";

/** How presses become inputs: turns wait their step, move at once, or last as long as the key is down. */
export type InputPolicy = "queued" | "instant" | "held";

/** What tells a copy from honest play where there is no chance. */
export interface KnownRuns {
  /** Whether honest players make the very same inputs, which then prove nothing. */
  readonly coincide: boolean;
  /** The autopilot's whole run, as a replay spells it. */
  readonly pilotInputs?: string;
}

/** All that the engine knows of a game. Menus, URLs, the command line and validation derive from it. */
export interface GameSpec {
  readonly id: ModeId;
  /** The newest revision of its rules. */
  readonly revision: number;
  readonly policy: InputPolicy;
  readonly inputs: readonly InputName[];
  /** Their order is part of every setup's key, and must not change. */
  readonly options: Readonly<Record<string, OptionSpec>>;
  /** What menus offer for the options named here. They list the values of the others one by one. */
  readonly presets?: readonly Options[];
  /** Whether options that the menu offers are ranked, if not all are. */
  ranks?(options: Options): boolean;
  /** True if these options take the risk out of the game. Nothing ranks it, and stopping it ends it. */
  isCasual?(options: Options): boolean;
  /** If it can have more than one. */
  seats?(options: Options): number;
  /** True if the seed changes nothing. */
  isChanceless?(options: Options): boolean;
  /** For such a game, with options that are ranked. If left out, its honest runs coincide. */
  knownRuns?(options: Options): Promise<KnownRuns>;
  /** Against the clock: a win's score stands for its time, and a loss scores 0 and is not ranked. */
  readonly isRace?: boolean;
  /** Reads the fields of the state that not every game has. */
  readState(scene: Scene, viewRadius: number): object;
}

/** What the specs of most snake games start from. */
export const SNAKE = {
  revision: 1,
  policy: "queued",
  inputs: SNAKE_INPUTS,
  options: {},
  readState: snakeState,
} as const;

export const MAX_SIDE = 16_384;
