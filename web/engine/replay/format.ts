import { checkMarks, checkValue, type Fields, SAFE_INTEGERS } from "../binding/checks.ts";
import { CoilError } from "../binding/errors.ts";
import type { InputName } from "../binding/inputs.ts";
import type { Options } from "../binding/options.ts";
import type { Mode } from "../catalog.ts";
import { checkDate } from "../daily.ts";

export const NEWEST_FORMAT = 2;

/** Format 1 is of one seat, and format 2 of several. */
export function formatFor(seats: number): Replay["format"] {
  return seats > 1 ? 2 : 1;
}

export interface ReplayLimits {
  readonly steps: number;
  readonly bytes: number;
}

export const REPLAY_LIMITS: ReplayLimits = { steps: 1e8, bytes: 16 * 2 ** 20 };

export const PLAYERS = ["person", "bot", "pilot"] as const;
export type Player = (typeof PLAYERS)[number];

/** Advantages that a person had, which keep a game off the shared leaderboards. */
export const MARKS = ["chosen-seed", "practice"] as const;
export type Mark = (typeof MARKS)[number];

/** What a replay says of how it came about. Playing it again cannot prove these. */
export interface Declarations {
  player: Player;
  marks?: Mark[];
  /** The UTC date, as YYYY-MM-DD, whose daily challenge this is. */
  daily?: string;
  /** How often play stopped and went on: after a pause, a reload or an undone restart. */
  pauses?: number;
}

/** A game as its setup, seed and inputs, with claims of how it went. Plain JSON. */
export interface Replay extends Declarations {
  format: 1 | 2;
  mode: Mode;
  /** Of that game's rules. */
  revision: number;
  options: Options;
  seed: number;
  /**
   * Each step's effective input as one of `SYMBOLS`, led by a count where it repeats: `12.U3.L`.
   * Format 2 has a list, with such a text for each seat.
   */
  inputs: string | string[];
  /** For playback only: steps that a key brought forward, as `step@ms` after the step before. */
  early?: string;
  steps: number;
  /** Of seat 0. */
  score: number;
  hash: string;
}

export const REPLAY_FIELDS: readonly (keyof Replay)[] = [
  ...["player", "marks", "daily", "pauses", "format", "mode", "revision", "options"] as const,
  ...["seed", "inputs", "early", "steps", "score", "hash"] as const,
];

export function unreadable(reason: string): CoilError {
  return new CoilError("replay-unreadable", `replay: ${reason}`);
}

/** Each seat's inputs, in either format. */
export function inputTexts({ inputs }: Pick<Replay, "inputs">): string[] {
  return [inputs].flat();
}

/** The characters of all that grows with a game's length. */
export function textLengthOf(replay: Replay): number {
  return inputTexts(replay).reduce((sum, text) => sum + text.length, replay.early?.length ?? 0);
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
  "X": "leave",
  "J": "join",
};

export function checkDeclarations(
  { player, marks: listed = [], daily, pauses: count = 0 }: Fields,
  context = "",
): Declarations {
  const marks = checkMarks(listed, MARKS);
  const pauses = checkValue<number>(context, "pauses", count, { ...SAFE_INTEGERS, min: 0 });
  return {
    player: checkValue(context, "player", player, PLAYERS),
    ...(marks.length > 0 && { marks }),
    ...(daily !== undefined && { daily: checkDate("daily", daily) }),
    ...(pauses > 0 && { pauses }),
  };
}
