// Games in progress, kept so that closing the tab does not end them.

import type { Replay } from "../../../engine/replay/format.ts";
import { prepareForTexts } from "../../../scores/own_text.ts";
import { useLoaded } from "../../../ui/hooks.ts";
import { playLink } from "../../../ui/links.ts";
import { withPackedText, withUnpackedText } from "../../../ui/packed_text.ts";
import {
  noteTrouble,
  readOr,
  tell,
  type Unfinished as Stored,
  unfinishedChanges,
  withDatabase,
} from "../../scores/mod.ts";

export interface Unfinished extends Stored {
  /** The address of the race that it is, which names its ghost. */
  readonly raceLink?: string;
}

/** In `sessionStorage`, which belongs to one tab and outlasts a reload. */
const OWN_GAME_KEY = "coil.1.unfinished";

/** Newest first. A game that has a final score is finished, whatever a slower tab wrote afterwards. */
function unfinishedGames(): Promise<Unfinished[]> {
  return readOr([], async (db) => {
    const games = await db.getAll("unfinished");
    const rows = await Promise.all(games.map(({ id }) => db.get("scores", id)));
    await prepareForTexts(games.map(({ replay }) => replay));
    const isOpen = (place: number): boolean => !rows[place] || !!rows[place].score.unfinished;
    return games.filter((_, place) => isOpen(place)).map((game) => ({
      ...game,
      replay: withUnpackedText(game.replay),
    })).sort((a, b) => b.savedAtMs - a.savedAtMs);
  });
}

export async function saveUnfinished(game: Unfinished): Promise<void> {
  await withDatabase((db) => {
    const writing = db.transaction("unfinished", "readwrite");
    const put = writing.store.put({ ...game, replay: withPackedText(game.replay) });
    // The page may be closing, and a transaction left to commit by itself would go with it.
    writing.commit?.();
    return Promise.all([put, writing.done]);
  }).catch(noteTrouble);
}

export async function discardUnfinished(id: string): Promise<void> {
  await withDatabase((db) => db.delete("unfinished", id)).catch(noteTrouble);
  tell({ unfinished: true });
}

/** The game that this tab takes up without asking, after a reload or at the player's wish. */
export function ownGame(): string | undefined {
  try {
    return sessionStorage.getItem(OWN_GAME_KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function setOwnGame(id: string | undefined): void {
  try {
    if (id) sessionStorage.setItem(OWN_GAME_KEY, id);
    else sessionStorage.removeItem(OWN_GAME_KEY);
  } catch {
    // The play screen then offers the game, rather than taking it up.
  }
}

/** The device's unfinished games, newest first and kept up to date. Undefined until they are read. */
export function useUnfinished(): Unfinished[] | undefined {
  return useLoaded(unfinishedGames, [unfinishedChanges.value]).value;
}

/** The game that this tab is about to take up, after a reload or at the player's wish. */
export async function gameToResume(): Promise<Unfinished | undefined> {
  const own = ownGame();
  return own ? (await unfinishedGames()).find(({ id }) => id === own) : undefined;
}

/** The address whose matches are with this game's settings, and so carry its marks. */
export function resumeLink({ mode, options, seed, marks, daily, player }: Replay): string {
  return playLink({
    mode,
    options,
    daily,
    watched: player === "pilot",
    seed: marks?.includes("chosen-seed") ? seed : undefined,
  });
}
