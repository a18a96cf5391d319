// Many games at once, into storage or out of it.

import { MODES } from "../../engine/catalog.ts";
import { type BackupEntry, backupLines, type KeptSetting } from "../../scores/backup/format.ts";
import { readBackup } from "../../scores/backup/read.ts";
import type { OldFile } from "../../scores/old_files/mod.ts";
import { scoresOfOldFile } from "../../scores/old_scores.ts";
import type { KeptGame } from "../../scores/ranking.ts";
import { SETTING_PREFIX } from "../settings/stored.ts";
import { addGames, unsaved } from "./changes.ts";
import { database } from "./database.ts";
import { tell } from "./news.ts";
import { storedScores } from "./scores.ts";
import { noteTrouble, type Trouble } from "./trouble.ts";

const GAMES_A_WRITE = 500;
const REPLAYS_A_READ = 50;
/** How much text waits in memory before it is handed on. */
const BATCH_LENGTH = 4 * 2 ** 20;

type OnProgress = (done: number) => void;

/** How bringing games in went. */
export interface Intake {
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
    length += (game.replay?.inputs.length ?? 0) + (game.replay?.early?.length ?? 0);
    if (batch.size < GAMES_A_WRITE && length < BATCH_LENGTH) continue;
    yield [...batch.values()];
    batch = new Map();
    length = 0;
  }
  yield [...batch.values()];
}

async function takeIn(games: AsyncIterable<KeptGame>): Promise<Intake> {
  const intake: Intake = { added: 0, known: 0 };
  try {
    for await (const batch of batches(games)) {
      const added = await addGames(batch).catch(noteTrouble);
      if (typeof added !== "number") return { ...intake, trouble: added };
      intake.added += added;
      intake.known += batch.length - added;
    }
    return intake;
  } finally {
    tell({ scores: true });
  }
}

export function importOldFile(file: OldFile, onProgress: OnProgress): Promise<Intake> {
  return takeIn(async function* (): AsyncGenerator<KeptGame> {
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
export async function restoreBackup(file: Blob, onProgress: OnProgress): Promise<Intake> {
  const checkingShare = 0.2;
  for await (const _ of readBackup(file, (done) => onProgress(checkingShare * done)));
  const onWritten = (done: number): void => onProgress(checkingShare + (1 - checkingShare) * done);
  return takeIn(async function* (): AsyncGenerator<KeptGame> {
    for await (const entry of readBackup(file, onWritten)) {
      if ("setting" in entry) restoreSetting(entry);
      else yield entry;
    }
  }());
}

function storedSettings(): KeptSetting[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(SETTING_PREFIX)).sort()
      .flatMap((key) => {
        try {
          const value = JSON.parse(localStorage.getItem(key)!);
          return { setting: key.slice(SETTING_PREFIX.length), value };
        } catch {
          return []; // Damaged: the page ignores it too.
        }
      });
  } catch {
    return []; // Blocked, so none was ever stored.
  }
}

/** Storage that will not open gives nothing. If it fails midway this throws, rather than leave games out. */
async function* storedGames(): AsyncGenerator<KeptGame> {
  const db = await database().catch((error) => void noteTrouble(error));
  if (!db) return;
  for (const mode of MODES) {
    for await (const scores of storedScores(db, mode)) {
      for (let start = 0; start < scores.length; start += REPLAYS_A_READ) {
        const { store } = db.transaction("replays");
        yield* await Promise.all(
          scores.slice(start, start + REPLAYS_A_READ).map(async (score) => ({
            score,
            replay: score.hasReplay ? await store.get(score.id) : undefined,
          })),
        );
      }
    }
  }
}

/** Everything on the device as one file, with the games that storage refused. */
export async function makeBackup(): Promise<{ file: Blob; games: number }> {
  const waiting = new Map(unsaved);
  let games = waiting.size;
  async function* entries(): AsyncGenerator<BackupEntry> {
    yield* [...storedSettings(), ...waiting.values()];
    for await (const game of storedGames()) {
      if (waiting.has(game.score.id)) continue;
      games++;
      yield game;
    }
  }
  // The browser may keep a blob on disk, which it cannot do with text.
  const parts: Blob[] = [];
  let text = "";
  for await (const line of backupLines(entries())) {
    if ((text += line).length < BATCH_LENGTH) continue;
    parts.push(new Blob([text]));
    text = "";
  }
  return { file: new Blob([...parts, text], { type: "application/jsonl" }), games };
}
