// Many games at once into storage: from a backup, or from an old score file.

import { textLengthOf } from "../../engine/replay/format.ts";
import type { SentScore } from "../../scores/api.ts";
import type { KeptSetting } from "../../scores/backup/format.ts";
import { readBackup } from "../../scores/backup/read.ts";
import type { OldFile } from "../../scores/old_files/mod.ts";
import { scoresOfOldFile } from "../../scores/old_scores.ts";
import type { KeptGame } from "../../scores/ranking.ts";
import { SETTING_PREFIX } from "../../ui/stored_setting.ts";
import { changeOutbox, withRestored } from "../leaderboard/mod.ts";
import { addGames, noteTrouble, tell, type Trouble } from "../scores/mod.ts";

const GAMES_A_WRITE = 500;
/** How much text waits in memory before it is written. */
const BATCH_LENGTH = 4 * 2 ** 20;

type OnProgress = (done: number) => void;

/** How bringing games in went. */
export interface Additions {
  added: number;
  /** Games that the device had already. */
  known: number;
  /** Storage refused the rest. Bringing the same file in later adds just those. */
  trouble?: Trouble;
}

async function* batches(games: AsyncIterable<KeptGame>): AsyncGenerator<KeptGame[]> {
  let batch = new Map<string, KeptGame>();
  let length = 0;
  for await (const game of games) {
    batch.set(game.score.id, game);
    if (game.replay) length += textLengthOf(game.replay);
    if (batch.size < GAMES_A_WRITE && length < BATCH_LENGTH) continue;
    yield [...batch.values()];
    batch = new Map();
    length = 0;
  }
  yield [...batch.values()];
}

async function addAll(games: AsyncIterable<KeptGame>): Promise<Additions> {
  const additions: Additions = { added: 0, known: 0 };
  try {
    for await (const batch of batches(games)) {
      const added = await addGames(batch).catch(noteTrouble);
      if (typeof added !== "number") return { ...additions, trouble: added };
      additions.added += added;
      additions.known += batch.length - added;
    }
    return additions;
  } finally {
    tell({ scores: true });
  }
}

export function importOldFile(file: OldFile, onProgress: OnProgress): Promise<Additions> {
  return addAll(async function* (): AsyncGenerator<KeptGame> {
    let place = 0;
    for (const score of scoresOfOldFile(file)) {
      if (place++ % GAMES_A_WRITE === 0) onProgress(place / file.rows.length);
      yield { score };
    }
  }());
}

/** A setting that the player has made on this device stays. */
function restoreSetting({ setting, value }: KeptSetting): void {
  const key = SETTING_PREFIX + setting;
  try {
    if (localStorage.getItem(key) !== null) return;
    localStorage.setItem(key, JSON.stringify(value));
    // The browser tells only the other tabs.
    dispatchEvent(new StorageEvent("storage", { key }));
  } catch (error) {
    noteTrouble(error);
  }
}

/** Adds what the device lacks. A faulty file throws a `BackupError` before anything has changed. */
export async function restoreBackup(file: Blob, onProgress: OnProgress): Promise<Additions> {
  const checkingShare = 0.2;
  // The first reading only checks.
  for await (const _ of readBackup(file, (done) => onProgress(checkingShare * done)));
  const onWritten = (done: number): void => onProgress(checkingShare + (1 - checkingShare) * done);
  return addAll(async function* (): AsyncGenerator<KeptGame> {
    const sent: SentScore[] = [];
    for await (const entry of readBackup(file, onWritten)) {
      if ("setting" in entry) restoreSetting(entry);
      else if ("receipt" in entry) sent.push(entry);
      else yield entry;
    }
    await changeOutbox((before) => withRestored(before, sent));
  }());
}
