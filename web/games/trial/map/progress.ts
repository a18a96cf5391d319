import { LEVEL_IDS } from "../../../engine/binding/tiles/campaign.ts";
import { ageOf, type Score } from "../../../scores/ranking.ts";
import { type Medal, MEDALS, medalsOf } from "../campaign.ts";
import { bestTime, isBuiltIn } from "../levels.ts";

export interface LevelProgress {
  readonly id: string;
  readonly bestMs?: number;
  /** From the least. */
  readonly medals: readonly Medal[];
}

/** Of every built-in level, in order. */
export function progressOf(scores: readonly Score[]): LevelProgress[] {
  return LEVEL_IDS.map((id) => {
    const bestMs = bestTime(scores, id);
    return { id, bestMs, medals: medalsOf(id, bestMs) };
  });
}

/**
 * The first level with the fewest medals, counted on from the latest win, so that one that was skipped
 * does not stand in the way. Undefined once every medal is won.
 */
export function nextLevelOf(
  levels: readonly LevelProgress[],
  wins: readonly Score[],
): LevelProgress | undefined {
  const [latest] = wins.filter(({ options }) => isBuiltIn(String(options.level)))
    .sort((a, b) => ageOf(a) - ageOf(b));
  const start = levels.findIndex(({ id }) => id === latest?.options.level) + 1;
  const fewest = Math.min(...levels.map(({ medals }) => medals.length));
  if (fewest === MEDALS.length) return undefined;
  return [...levels.slice(start), ...levels].find(({ medals }) => medals.length === fewest);
}
