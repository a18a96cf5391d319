// What the buttons of the files panel do. Each job ends in a sentence for the player.

import { type Mode, MODES } from "../../engine/catalog.ts";
import { BackupError } from "../../scores/backup/format.ts";
import { historyCsv } from "../../scores/csv.ts";
import type { OldFile } from "../../scores/old_files/mod.ts";
import { clockTimeOf } from "../../scores/old_scores.ts";
import { formatNumber } from "../../ui/format.ts";
import { saveFile } from "../../ui/save_file.ts";
import { historyOf, latestMode } from "../scores/mod.ts";
import { makeBackup } from "./backup.ts";
import { type Additions, importOldFile, restoreBackup } from "./bringing_in.ts";
import type { Report } from "./reports.tsx";
import { historyTexts } from "./texts.ts";

export type Job = (onProgress: (done: number) => void) => Promise<Report>;

function datedName(kind: string, extension: string): string {
  const [date] = clockTimeOf({ id: kind, playedAtMs: Date.now() })!.split("T");
  return `coil-${kind}-${date}.${extension}`;
}

function reportAdditions({ added, known, trouble }: Additions, mode?: Mode): Report {
  const texts = historyTexts.value;
  if (trouble) return { text: texts.stopped[trouble](formatNumber(added)), failed: true };
  return { text: texts.added(formatNumber(added), formatNumber(known)), mode };
}

export async function backUp(): Promise<Report> {
  const { file, games } = await makeBackup();
  saveFile(datedName("backup", "jsonl"), file);
  return { text: historyTexts.value.saved(formatNumber(games)) };
}

export async function exportCsv(): Promise<Report> {
  const scores = (await Promise.all(MODES.map((mode) => historyOf(mode)))).flat();
  saveFile(datedName("history", "csv"), new Blob([historyCsv(scores)], { type: "text/csv" }));
  return { text: historyTexts.value.saved(formatNumber(scores.length)) };
}

export function restoring(file: File): Job {
  return async (onProgress) => {
    try {
      return reportAdditions(await restoreBackup(file, onProgress), await latestMode());
    } catch (error) {
      if (!(error instanceof BackupError)) throw error;
      const { backupFaults, nothingChanged } = historyTexts.value;
      const { fault, line, message } = error;
      const text = `${backupFaults[fault](formatNumber(line))} ${nothingChanged}`;
      return { text, failed: true, detail: line ? message : undefined };
    }
  };
}

export function importing(file: OldFile): Job {
  return async (onProgress) => reportAdditions(await importOldFile(file, onProgress), file.game);
}
