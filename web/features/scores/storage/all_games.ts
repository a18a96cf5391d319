import { MODES } from "../../../engine/catalog.ts";
import type { KeptGame, Score } from "../../../scores/ranking.ts";
import { unsaved } from "./changes.ts";
import { readOr, withDatabase } from "./database.ts";
import { storedScores } from "./scores.ts";

/** Few enough to unpack between two frames. */
const REPLAYS_A_READ = 50;

/** Every game with its replay. If storage fails midway this throws, rather than leave games out. */
export async function* allGames(): AsyncGenerator<KeptGame> {
  const waiting = new Map(unsaved);
  yield* waiting.values();
  const opens = await readOr(false, () => Promise.resolve(true));
  if (!opens) return;
  for (const mode of MODES) {
    for await (const stored of storedScores(mode)) {
      const scores = stored.filter(({ id }) => !waiting.has(id));
      while (scores.length > 0) yield* await withReplays(scores.splice(0, REPLAYS_A_READ));
    }
  }
}

function withReplays(scores: readonly Score[]): Promise<KeptGame[]> {
  return withDatabase((db) => {
    const { store } = db.transaction("replays");
    return Promise.all(scores.map(async (score) => {
      const replay = await store.get(score.id);
      // The score has been made whole already.
      return { score, replay: replay && { ...replay, options: score.options } };
    }));
  });
}
