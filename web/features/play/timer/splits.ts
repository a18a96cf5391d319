import type { Timeline } from "../../replays/mod.ts";

const MAX_ROUND_SPLITS = 10;

/** A score on the way to the best, with the time that each game took to reach it. */
export interface Split {
  readonly score: number;
  readonly bestMs: number;
  readonly playedMs?: number;
}

/** The smallest of 1, 2, 5, 10, 20, … that is at least `least`. */
function roundNumber(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * [1, 2, 5, 10].find((factor) => factor * power >= least)!;
}

/** Round scores between a game's first and its last, and then the last itself. */
export function splitsOf(best: Timeline): Split[] {
  const [first, last] = [best.scoreAt(0), best.scoreAt(best.steps)];
  if (last <= first) return [];
  const gap = roundNumber((last - first) / MAX_ROUND_SPLITS);
  const scores: number[] = [];
  for (let score = (Math.floor(first / gap) + 1) * gap; score < last; score += gap) {
    scores.push(score);
  }
  return [...scores, last].map((score) => ({ score, bestMs: best.timeToReach(score)! }));
}

/** Gives the time to each split that this score is the first to reach. The same list, if there is none. */
export function passSplits(
  splits: readonly Split[],
  score: number,
  playedMs: number,
): readonly Split[] {
  const isReached = (split: Split): boolean => split.playedMs === undefined && split.score <= score;
  if (!splits.some(isReached)) return splits;
  return splits.map((split) => isReached(split) ? { ...split, playedMs } : split);
}
