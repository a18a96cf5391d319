// What the buttons of the files panel do. Each job ends in a sentence for the player.

import { type Mode, MODES } from "../../../../engine/catalog.ts";
import { makeBackup } from "../../../../play/storage/backup.ts";
import { historyOf, latestMode } from "../../../../play/storage/scores.ts";
import { importOldFile, type Intake, restoreBackup } from "../../../../play/storage/intake.ts";
import { BackupError } from "../../../../scores/backup/format.ts";
import { historyCsv } from "../../../../scores/csv.ts";
import type { OldFile } from "../../../../scores/old_files/mod.ts";
import { clockTimeOf } from "../../../../scores/old_scores.ts";
import { download } from "../../../parts/download.ts";
import { fileTexts } from "../../../texts/en/score_files.ts";
import { formatNumber } from "../../../texts/format.ts";
import type { Report } from "./reports.tsx";

export type Job = (onProgress: (done: number) => void) => Promise<Report>;

function datedName(kind: string, extension: string): string {
  const [date] = clockTimeOf({ id: kind, playedAtMs: Date.now() })!.split("T");
  return `coil-${kind}-${date}.${extension}`;
}

function reportIntake({ added, known, trouble }: Intake, mode?: Mode): Report {
  const texts = fileTexts.value;
  if (trouble) return { text: texts.stopped[trouble](formatNumber(added)), failed: true };
  return { text: texts.added(formatNumber(added), formatNumber(known)), mode };
}

export async function backUp(): Promise<Report> {
  const { file, games } = await makeBackup();
  download(datedName("backup", "jsonl"), file);
  return { text: fileTexts.value.saved(formatNumber(games)) };
}

export async function exportCsv(): Promise<Report> {
  const scores = (await Promise.all(MODES.map((mode) => historyOf(mode)))).flat();
  download(datedName("history", "csv"), new Blob([historyCsv(scores)], { type: "text/csv" }));
  return { text: fileTexts.value.saved(formatNumber(scores.length)) };
}

export function restoring(file: File): Job {
  return async (onProgress) => {
    try {
      return reportIntake(await restoreBackup(file, onProgress), await latestMode());
    } catch (error) {
      if (!(error instanceof BackupError)) throw error;
      const { backupFaults, nothingChanged } = fileTexts.value;
      const { fault, line, message } = error;
      const text = `${backupFaults[fault](formatNumber(line))} ${nothingChanged}`;
      return { text, failed: true, detail: line ? message : undefined };
    }
  };
}

export function importing(file: OldFile): Job {
  return async (onProgress) => reportIntake(await importOldFile(file, onProgress), file.game);
}
