import type { Score } from "../../../scores/ranking.ts";
import { copyKeepers, retryUnsaved, unsaved } from "./changes.ts";
import { noteTrouble, write } from "./database.ts";
import { dropTexts } from "./own_texts.ts";
import { tell } from "./storage_events.ts";

/** Few enough games to ask for between two frames. */
const DELETIONS_AT_ONCE = 250;

/** Deletes games with their replays, all or none. Those that wait to be sent are withdrawn. */
export async function deleteScores(scores: readonly Score[]): Promise<void> {
  for (const keeper of copyKeepers) await keeper.withdraw(scores.map(({ id }) => id));
  for (const { id } of scores) unsaved.delete(id);
  await write(async (writing) => {
    const stores = [writing.objectStore("scores"), writing.objectStore("replays")];
    for (let start = 0; start < scores.length; start += DELETIONS_AT_ONCE) {
      const some = scores.slice(start, start + DELETIONS_AT_ONCE);
      await Promise.all(some.flatMap(({ id }) => stores.map((store) => store.delete(id))));
    }
    await dropTexts(writing, scores);
  }).then(retryUnsaved, noteTrouble);
  tell({ scores: true });
}
