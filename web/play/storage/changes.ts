// Every change to the finished games.

import type { KeptGame, Score } from "../../scores/ranking.ts";
import { rowOf, write, type Writing } from "./database.ts";
import { tell } from "./storage_events.ts";
import { noteTrouble, storageTrouble } from "./trouble.ts";

/** Games that storage refused, whole or in part. They count like the others while the page is open. */
export const unsaved = new Map<string, KeptGame>();

/** Returns whether the game was new. One that is there already only gains a replay that it lacked. */
async function addGame(writing: Writing, { score, replay }: KeptGame): Promise<boolean> {
  const scores = writing.objectStore("scores");
  const known = (await scores.get(score.id))?.score;
  const completes = replay && !known?.hasReplay && known?.playedAtMs === score.playedAtMs;
  if (known && !completes) return false;
  await Promise.all([
    scores.put(rowOf({ ...known ?? score, hasReplay: !!replay })),
    replay && writing.objectStore("replays").put(replay, score.id),
  ]);
  return !known;
}

/** Stores games with different ids, all or none, and counts the new ones. Throws if storage refuses. */
export async function addGames(games: readonly KeptGame[]): Promise<number> {
  const added = await write((writing) => Promise.all(games.map((game) => addGame(writing, game))));
  return added.filter(Boolean).length;
}

/** Offers storage what it refused before. */
async function retryUnsaved(): Promise<void> {
  try {
    for (const [id, game] of unsaved) {
      await addGames([game]);
      unsaved.delete(id);
    }
    storageTrouble.value = undefined;
  } catch (error) {
    noteTrouble(error);
  }
}

/** Keeps a game that has just ended. Returns false if another tab finished the same game first. */
export async function keepGame(game: KeptGame): Promise<boolean> {
  const { score } = game;
  const finish = (kept: KeptGame): Promise<boolean> =>
    write(async (writing) => {
      await writing.objectStore("unfinished").delete(score.id);
      return addGame(writing, kept);
    });
  let isNew = true;
  try {
    isNew = await finish(game);
    await retryUnsaved();
  } catch (error) {
    unsaved.set(score.id, game);
    // There may still be room for the score without its replay.
    await finish({ score }).catch(() => {});
    noteTrouble(error);
  }
  tell({ scores: true, unfinished: true });
  return isNew;
}

export async function renameScore(id: string, name: string): Promise<void> {
  const waiting = unsaved.get(id);
  if (waiting) unsaved.set(id, { ...waiting, score: { ...waiting.score, name } });
  await write(async (writing) => {
    const scores = writing.objectStore("scores");
    const row = await scores.get(id);
    if (row) await scores.put(rowOf({ ...row.score, name }));
  }).catch(noteTrouble);
  tell({ scores: true });
}

/** Few enough games to ask for between two frames. */
const DELETIONS_AT_ONCE = 250;

/** Deletes games with their replays, all or none. */
export async function deleteScores(scores: readonly Score[]): Promise<void> {
  for (const { id } of scores) unsaved.delete(id);
  await write(async (writing) => {
    const stores = [writing.objectStore("scores"), writing.objectStore("replays")];
    for (let start = 0; start < scores.length; start += DELETIONS_AT_ONCE) {
      const some = scores.slice(start, start + DELETIONS_AT_ONCE);
      await Promise.all(some.flatMap(({ id }) => stores.map((store) => store.delete(id))));
    }
  }).then(retryUnsaved, noteTrouble);
  tell({ scores: true });
}
