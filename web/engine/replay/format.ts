import type { Mode } from "../catalog.ts";
import type { InputName } from "../inputs.ts";
import type { Options } from "../options.ts";

export const REPLAY_FORMAT = 1;

export interface ReplayLimits {
  readonly steps: number;
  readonly bytes: number;
}

export const REPLAY_LIMITS: ReplayLimits = { steps: 1e8, bytes: 16 * 2 ** 20 };

export const PLAYERS = ["person", "bot", "pilot"] as const;
export type Player = (typeof PLAYERS)[number];

/** Advantages that a person had, which keep a game off the shared boards. */
export const MARKS = ["chosen-seed", "practice"] as const;
export type Mark = (typeof MARKS)[number];

/** What a replay says of how it came about. Playing it again cannot prove these. */
export interface Declarations {
  player: Player;
  marks?: Mark[];
  /** The UTC date, as YYYY-MM-DD, whose daily challenge this is. */
  daily?: string;
}

/** A game as its setup, seed and inputs, with claims of how it went. Plain JSON. */
export interface Replay extends Declarations {
  format: typeof REPLAY_FORMAT;
  mode: Mode;
  /** Of that game's rules. */
  revision: number;
  options: Options;
  seed: number;
  /** Each step's effective input as one of `SYMBOLS`, led by a count where it repeats: `12.U3.L`. */
  inputs: string;
  /** For playback only: steps that a key brought forward, as `step@ms` after the step before. */
  early?: string;
  steps: number;
  score: number;
  hash: string;
}

/** Diagonals have no symbol: an effective input is the turn that they made. */
export const SYMBOLS: Readonly<Record<string, InputName>> = {
  ".": "none",
  "U": "up",
  "R": "right",
  "D": "down",
  "L": "left",
  "T": "thrust",
  "b": "none+boost",
  "u": "up+boost",
  "r": "right+boost",
  "d": "down+boost",
  "l": "left+boost",
};
