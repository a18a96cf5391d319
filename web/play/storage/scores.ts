import { signal } from "@preact/signals";
import type { Mode } from "../../engine/catalog.ts";
import type { Score } from "../../scores/ranking.ts";
import type { Match } from "../match.ts";
import { database } from "./database.ts";

/** Changes whenever the scores do. */
export const scoreChanges = signal(0);

/** True once storage has refused. Scores then last only as long as the page. */
export const storageBlocked = signal(false);

const unsaved = new Map<string, Score>();

export async function scoresOf(mode: Mode): Promise<Score[]> {
  let saved: Score[] = [];
  try {
    saved = await (await database()).getAllFromIndex("scores", "mode", mode);
  } catch {
    storageBlocked.value = true;
  }
  const inMemory = [...unsaved.values()].filter((score) => score.mode === mode);
  return [...saved.filter(({ id }) => !unsaved.has(id)), ...inMemory];
}

export async function saveScore(score: Score): Promise<void> {
  try {
    await (await database()).put("scores", score);
  } catch {
    storageBlocked.value = true;
    unsaved.set(score.id, score);
  }
  scoreChanges.value++;
}

/** The score of a match that has just ended, not yet named. */
export function scoreOf({ game, core, declarations }: Match): Score {
  const playedAtMs = Date.now();
  return {
    id: `${playedAtMs}-${game.hash}`,
    mode: game.mode,
    revision: core.revision,
    options: core.setup.options,
    score: game.score,
    playedAtMs,
    name: "",
    marks: declarations.marks ?? [],
  };
}
