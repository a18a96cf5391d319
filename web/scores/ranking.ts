import { catalog } from "../engine/catalog.ts";
import { isCasual } from "../engine/menu.ts";
import type { Declarations, Mark, Replay } from "../engine/replay/format.ts";
import { type Setup, setupKey } from "../engine/setup.ts";

export const TABLE_SIZE = 10;

/** What a list says of how a game was played: its replay's marks, and whether the autopilot took part. */
export type ScoreMark = Mark | "pilot";

export function marksOf({ marks = [], player }: Declarations): ScoreMark[] {
  return player === "pilot" ? [...marks, "pilot"] : marks;
}

/** A finished game, as a device keeps it. An imported one has no options if its file named none. */
export interface Score extends Setup {
  /** The same on every device: lower-case letters, digits and hyphens. */
  readonly id: string;
  /** Of the game's rules. */
  readonly revision: number;
  readonly score: number;
  /** Milliseconds since 1970. An imported score may lack it. */
  readonly playedAtMs?: number;
  /** Empty if the player gave none. */
  readonly name: string;
  readonly marks: readonly ScoreMark[];
  /** The date of the daily challenge that it was. */
  readonly daily?: string;
  /** It comes from an old score file. */
  readonly imported?: true;
  /** It was kept while still being played, so a later state of the same round replaces it. */
  readonly unfinished?: true;
  readonly hasReplay: boolean;
}

/** All that is kept of one game. */
export interface KeptGame {
  readonly score: Score;
  readonly replay?: Replay;
}

/** Whether a game shows what its player can do: at full speed, and without the autopilot. */
export function isUnaided({ marks }: Score): boolean {
  return !marks.includes("practice") && !marks.includes("pilot");
}

/** A game that scored nothing is in the history only, except in Classic, whose original ranks a 0. */
export function isRankedScore({ mode, score }: Pick<Score, "mode" | "score">): boolean {
  return score > 0 || (score === 0 && mode === "classic");
}

export function isRanked(game: Score): boolean {
  return isRankedScore(game) && isUnaided(game) && !isCasual(game);
}

/** Scores compete only with those of the same options and rules. */
export function rankingOf(score: Setup & { revision: number }): string {
  return `${setupKey(score)}@${score.revision}`;
}

export function hasTodaysRules({ mode, revision }: Score): boolean {
  return revision === catalog[mode].revision;
}

/** Larger for older games. Those with no date are the oldest. */
export function ageOf({ playedAtMs }: Score): number {
  return -(playedAtMs ?? Number.MIN_SAFE_INTEGER);
}

/** The best ten. A score that equals an older one ranks above it. */
export function topTen(scores: readonly Score[]): Score[] {
  return scores.filter(isRanked)
    .sort((a, b) => b.score - a.score || ageOf(a) - ageOf(b))
    .slice(0, TABLE_SIZE);
}
