// Adding finished games.

import { withReference } from "../../../scores/own_text.ts";
import type { KeptGame, Score } from "../../../scores/ranking.ts";
import { noteTrouble, rowOf, storageTrouble, write, type Writing } from "./database.ts";
import { keepTexts } from "./own_texts.ts";
import { tell } from "./storage_events.ts";

/** Games that storage refused, whole or in part. They count like the others while the page is open. */
export const unsaved = new Map<string, KeptGame>();

/** Whoever sends copies of games elsewhere, such as to a leaderboard, and must follow their changes. */
export interface CopyKeeper {
  rename(id: string, name: string): void;
  withdraw(ids: readonly string[]): Promise<void>;
  /** The name on a copy that has gone out, and so cannot change any more. */
  publishedName(id: string): string | undefined;
}

export const copyKeepers: CopyKeeper[] = [];

/** Whether a score is a later state of a round that was kept while it was still being played. */
function continues(score: Score, known: Score): boolean {
  return !!known.unfinished && (!score.unfinished || score.playedAtMs! >= known.playedAtMs!);
}

/** A game that is there already keeps its name. Once finished, it only gains a replay that it lacked. */
async function addGame(
  writing: Writing,
  { score, replay }: KeptGame,
): Promise<"added" | "continued" | "known"> {
  const [scores, replays] = [writing.objectStore("scores"), writing.objectStore("replays")];
  const known = (await scores.get(score.id))?.score;
  const put = (kept: Score): Promise<unknown> =>
    Promise.all([
      scores.put(rowOf({ ...kept, name: known?.name || kept.name, hasReplay: !!replay })),
      replay ? replays.put(withReference(replay), score.id) : known && replays.delete(score.id),
    ]);
  if (!known || continues(score, known)) {
    await put(score);
    return known ? "continued" : "added";
  }
  if (replay && !known.hasReplay && known.playedAtMs === score.playedAtMs) {
    await put({ ...known, options: score.options });
  }
  return "known";
}

/** Stores games with different ids, all or none, and counts the new ones. Throws if storage refuses. */
export async function addGames(games: readonly KeptGame[]): Promise<number> {
  const added = await write(async (writing) => {
    await keepTexts(writing, games.map(({ score }) => score));
    return Promise.all(games.map((game) => addGame(writing, game)));
  });
  return added.filter((outcome) => outcome === "added").length;
}

/** Offers storage what it refused before. */
export async function retryUnsaved(): Promise<void> {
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

/**
 * Keeps a game that has just ended, or an unfinished one as it stands. Returns false if another tab
 * finished the same game first.
 */
export async function keepGame({ score: given, replay }: KeptGame): Promise<boolean> {
  const score = { ...given, name: unsaved.get(given.id)?.score.name || given.name };
  const keep = (game: KeptGame): Promise<boolean> =>
    write(async (writing) => {
      if (!score.unfinished) await writing.objectStore("unfinished").delete(score.id);
      await keepTexts(writing, [score]);
      return await addGame(writing, game) !== "known";
    });
  let counts = true;
  try {
    counts = await keep({ score, replay });
    unsaved.delete(score.id);
    await retryUnsaved();
  } catch (error) {
    unsaved.set(score.id, { score, replay });
    // There may still be room for the score without its replay.
    await keep({ score }).catch(() => {});
    noteTrouble(error);
  }
  tell({ scores: true, unfinished: true });
  return counts;
}
