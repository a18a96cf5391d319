// Many games at once into storage: from a backup, or from an old score file.

import { textLengthOf } from "../../engine/replay/format.ts";
import type { SentScore } from "../../scores/api.ts";
import { BackupError, type KeptSetting } from "../../scores/backup/format.ts";
import { readBackup } from "../../scores/backup/read.ts";
import type { OldFile } from "../../scores/old_files/mod.ts";
import { scoresOfOldFile } from "../../scores/old_scores.ts";
import type { KeptGame } from "../../scores/ranking.ts";
import { formatNumber } from "../../ui/format.ts";
import { SETTING_PREFIX } from "../../ui/stored_setting.ts";
import { documentsAreDurable, restoreDocument } from "../documents/mod.ts";
import { changeOutbox, type Outbox } from "../leaderboard/mod.ts";
import { addGames, latestMode, noteTrouble, tell } from "../scores/mod.ts";
import type { Report } from "./reports.tsx";
import { historyTexts } from "./texts.ts";

const GAMES_A_WRITE = 500;
/** How much text waits in memory before it is written. */
const BATCH_LENGTH = 4 * 2 ** 20;

export type OnProgress = (done: number) => void;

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

/** If storage refuses some, bringing the same file in later adds just those. */
async function addAll(games: AsyncIterable<KeptGame>): Promise<Report> {
  const texts = historyTexts.value;
  let [added, known] = [0, 0];
  try {
    for await (const batch of batches(games)) {
      const outcome = await addGames(batch).catch(noteTrouble);
      if (typeof outcome !== "number") {
        return { text: texts.stopped[outcome](formatNumber(added)), failed: true };
      }
      added += outcome;
      known += batch.length - outcome;
    }
    return { text: texts.added(formatNumber(added), formatNumber(known)) };
  } finally {
    tell({ scores: true });
  }
}

export async function importOldFile(file: OldFile, onProgress: OnProgress): Promise<Report> {
  async function* games(): AsyncGenerator<KeptGame> {
    let place = 0;
    for (const score of scoresOfOldFile(file)) {
      if (place++ % GAMES_A_WRITE === 0) onProgress(place / file.rows.length);
      yield { score };
    }
  }
  return { ...await addAll(games()), mode: file.game };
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

/** Restores a backup's settings, documents and sent scores on the way to its games. */
async function* gamesOfBackup(
  file: Blob,
  onProgress: OnProgress,
  onDocumentAdded: () => void,
): AsyncGenerator<KeptGame> {
  const checkingShare = 0.2;
  // The first reading only checks, so that a faulty file changes nothing.
  for await (const _ of readBackup(file, (done) => onProgress(checkingShare * done)));
  const onWritten = (done: number): void => onProgress(checkingShare + (1 - checkingShare) * done);
  const sent: SentScore[] = [];
  for await (const entry of readBackup(file, onWritten)) {
    if ("setting" in entry) restoreSetting(entry);
    else if ("receipt" in entry) sent.push(entry);
    else if ("score" in entry) yield entry;
    else if (await restoreDocument(entry)) onDocumentAdded();
  }
  await changeOutbox((before) => withRestored(before, sent));
}

function withDocuments(report: Report, added: number): Report {
  if (added === 0) return report;
  const { documentsAdded, documentsNotKept } = historyTexts.value;
  return documentsAreDurable.value
    ? { ...report, text: `${report.text} ${documentsAdded(formatNumber(added))}` }
    : { ...report, text: `${report.text} ${documentsNotKept}`, failed: true };
}

/** Adds what the device lacks. */
export async function restoreBackup(file: Blob, onProgress: OnProgress): Promise<Report> {
  try {
    let documents = 0;
    const report = await addAll(gamesOfBackup(file, onProgress, () => documents++));
    return { ...withDocuments(report, documents), mode: await latestMode() };
  } catch (error) {
    if (!(error instanceof BackupError)) throw error;
    const { backupFaults, damagedLine, nothingChanged } = historyTexts.value;
    const { fault, line, message } = error;
    const reason = fault === "damaged" ? damagedLine(formatNumber(line)) : backupFaults[fault];
    return {
      text: `${reason} ${nothingChanged}`,
      failed: true,
      detail: line ? message : undefined,
    };
  }
}

/** Adds the sent scores of a backup that the device lacks. */
function withRestored(outbox: Outbox, restored: readonly SentScore[]): Outbox {
  const known = new Set(outbox.sent.map(({ scoreId }) => scoreId));
  const added = restored.filter(({ scoreId }) => !known.has(scoreId));
  if (added.length === 0) return outbox;
  const oldestFirst = [...outbox.sent, ...added]
    .sort((a, b) => a.receipt.playedAt.localeCompare(b.receipt.playedAt));
  return { ...outbox, sent: oldestFirst };
}
