import type { Mode } from "../engine/catalog.ts";
import type { Options } from "../engine/options.ts";
import type { Mark } from "../engine/replay/format.ts";

export const TABLE_SIZE = 10;

/** A finished game, as a device keeps it. */
export interface Score {
  readonly id: string;
  readonly mode: Mode;
  readonly revision: number;
  readonly options: Options;
  readonly score: number;
  /** Milliseconds since 1970. */
  readonly playedAtMs: number;
  /** Empty if the player gave none. */
  readonly name: string;
  readonly marks: readonly Mark[];
}

export function isRanked({ score, marks }: Score): boolean {
  return score >= 0 && !marks.includes("practice");
}

/** The best ten. A score that equals an older one ranks above it. */
export function topTen(scores: readonly Score[]): Score[] {
  return scores.filter(isRanked)
    .sort((a, b) => b.score - a.score || b.playedAtMs - a.playedAtMs)
    .slice(0, TABLE_SIZE);
}
