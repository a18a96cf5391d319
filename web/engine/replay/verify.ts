import type { Options } from "../binding/options.ts";
import type { GameStatus, LossCause } from "../binding/scene.ts";
import type { Mode } from "../catalog.ts";
import { openGame } from "../open.ts";
import type { Replay, ReplayLimits } from "./format.ts";
import { checkClaims, Playback } from "./playback.ts";
import { checkLimits, checkReplay } from "./read.ts";

/** What really happens when a replay is played. */
export interface Verdict {
  mode: Mode;
  options: Options;
  seed: number;
  steps: number;
  /** Of seat 0. */
  score: number;
  scores: number[];
  status: GameStatus;
  cause: LossCause | null;
  hash: string;
  /** The same game in its one spelling: effective inputs, in the longest runs. */
  replay: Replay;
}

/** Plays a checked replay to its end, whatever it claims. */
export async function playReplay(replay: Replay): Promise<Verdict> {
  const { mode, options, seed, revision, player, marks, daily, pauses } = replay;
  const game = await openGame(mode, options, { seed, revision });
  try {
    new Playback(game, replay).advance();
    const { steps, score, status, cause, hash } = game;
    const scores = [...game.scores];
    const played = game.replay({ player, marks, daily, pauses });
    return { mode, options, seed, steps, score, scores, status, cause, hash, replay: played };
  } finally {
    game.close();
  }
}

/**
 * Proves a replay by playing it again. Throws a `CoilError` if it is malformed or its claims are false.
 *
 * @example const { score } = await verifyReplay(parseReplay(text));
 */
export async function verifyReplay(
  value: unknown,
  limits: Partial<ReplayLimits> = {},
): Promise<Verdict> {
  const replay = checkReplay(value, checkLimits(limits, arguments.length));
  const verdict = await playReplay(replay);
  checkClaims(replay, verdict);
  return verdict;
}
