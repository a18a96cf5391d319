import { MODES } from "../../engine/catalog.ts";
import { loadViews } from "../../games/views.ts";
import { type BackupEntry, backupLines, type KeptSetting } from "../../scores/backup/format.ts";
import { clockTimeOf } from "../../scores/clock_time.ts";
import { historyCsv } from "../../scores/csv.ts";
import { formatNumber } from "../../ui/format.ts";
import { saveFile } from "../../ui/save_file.ts";
import { SETTING_PREFIX, storedSetting } from "../../ui/stored_setting.ts";
import { allDocuments } from "../documents/mod.ts";
import { readOutbox } from "../leaderboard/mod.ts";
import { allGames, historyOf } from "../scores/mod.ts";
import type { Report } from "./reports.tsx";
import { historyTexts } from "./texts.ts";

/** How much text waits in memory before it becomes a part of the file. */
const PART_LENGTH = 4 * 2 ** 20;

function datedName(kind: string, extension: string): string {
  const [date] = clockTimeOf({ id: kind, playedAtMs: Date.now() })!.split("T");
  return `coil-${kind}-${date}.${extension}`;
}

function storedSettings(): KeptSetting[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(SETTING_PREFIX)).sort()
      .map((key) => key.slice(SETTING_PREFIX.length))
      .map((setting) => ({ setting, value: storedSetting(setting) }))
      .filter(({ value }) => value !== undefined);
  } catch {
    return []; // Blocked, so none was ever stored.
  }
}

/** Everything on the device as one file, with the games that storage refused. */
export async function backUp(): Promise<Report> {
  let games = 0;
  async function* entries(): AsyncGenerator<BackupEntry> {
    yield* [...storedSettings(), ...(await readOutbox()).sent, ...await allDocuments()];
    for await (const game of allGames()) {
      games++;
      yield game;
    }
  }
  // The browser may keep a blob on disk, which it cannot do with text.
  const parts: Blob[] = [];
  let text = "";
  for await (const line of backupLines(entries())) {
    text += line;
    if (text.length < PART_LENGTH) continue;
    parts.push(new Blob([text]));
    text = "";
  }
  saveFile(datedName("backup", "jsonl"), new Blob([...parts, text], { type: "application/jsonl" }));
  return { text: historyTexts.value.saved(formatNumber(games)) };
}

export async function exportCsv(): Promise<Report> {
  const scores = (await Promise.all(MODES.map((mode) => historyOf(mode)))).flat();
  const views = await loadViews();
  const csv = historyCsv(
    scores,
    ({ mode, options, score }) =>
      score > 0 ? views[mode].timing?.timeOf(options, score) : undefined,
  );
  saveFile(datedName("history", "csv"), new Blob([csv], { type: "text/csv" }));
  return { text: historyTexts.value.saved(formatNumber(scores.length)) };
}
