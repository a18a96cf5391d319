import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { inSlices } from "../../engine/slices.ts";
import { isBackup } from "../../scores/backup/read.ts";
import { MAX_OLD_FILE_BYTES, type OldFile, scanOldFile } from "../../scores/old_files/mod.ts";
import { OPEN_REPLAY_LINK } from "../../ui/links.ts";
import { FileButton } from "../../ui/parts/file_button.tsx";
import { useDrop } from "../../ui/use_drop.ts";
import { ImportPreview, type ImportPreviewProps, oldFileTexts } from "../old_files/mod.ts";
import { importOldFile, type OnProgress, restoreBackup } from "./importing.ts";
import { forgetImport, type Report, ReportNote, showImported } from "./reports.tsx";
import { backUp, exportCsv } from "./saving.ts";
import { historyTexts } from "./texts.ts";

function reportFailure(error: unknown): Report {
  return { text: historyTexts.value.failed, failed: true, detail: String(error) };
}

/** Backing up, restoring, exporting and importing. Jobs take turns, so several files can be dropped at once. */
export function FilesPanel(): VNode {
  const texts = historyTexts.value;
  const [reports, setReports] = useState<Report[]>([]);
  const [progress, setProgress] = useState<number>();
  const [preview, setPreview] = useState<ImportPreviewProps>();
  const queue = useRef(Promise.resolve());
  const status = useRef<HTMLDivElement>(null);

  function run(jobs: [job: () => Promise<Report>, name?: string][]): void {
    const turn = queue.current = queue.current.then(async () => {
      let done: Report[] = [];
      setReports(done);
      forgetImport();
      for (const [job, name] of jobs) {
        setProgress(0);
        const report = await job().catch(reportFailure);
        setReports(done = [...done, { ...report, name }]);
      }
      setProgress(undefined);
      const mode = done.find(({ mode, failed }) => mode && !failed)?.mode;
      // Not if the player has left meanwhile, or has more files waiting.
      if (!mode || !status.current || queue.current !== turn) return;
      setReports([]);
      showImported(mode, done);
    });
  }

  /** A file is known by its content, whichever way it came. */
  async function open(file: File, onProgress: OnProgress): Promise<Report> {
    if (await isBackup(file)) return restoreBackup(file, onProgress);
    // One byte too many is enough for the reader to refuse it.
    const bytes = new Uint8Array(await file.slice(0, MAX_OLD_FILE_BYTES + 1).arrayBuffer());
    const read = await inSlices(scanOldFile(bytes), onProgress);
    const accepted = await new Promise<OldFile | undefined>((answer) =>
      setPreview({ name: file.name, read, answer })
    );
    setPreview(undefined);
    if (!accepted) return { text: historyTexts.value.nothingChanged };
    return importOldFile(accepted, onProgress);
  }

  function runForEach(files: File[], job: typeof open): void {
    run(files.map((file) => [() => job(file, setProgress), file.name]));
  }

  const openAll = (files: File[]): void => runForEach(files, open);
  const restoreAll = (files: File[]): void => runForEach(files, restoreBackup);
  const dragging = useDrop(openAll);

  useLayoutEffect(() => {
    if (progress !== undefined || reports.length > 0) {
      status.current!.scrollIntoView({ block: "nearest" });
    }
  }, [reports, progress === undefined]);

  return (
    <section class="panel">
      <h2>{texts.title}</h2>
      <div class="file-jobs">
        <div>
          <p class="quiet">{texts.aboutBackups}</p>
          <button type="button" class="button" onClick={() => run([[backUp]])}>
            {texts.backUp}
          </button>
          <FileButton label={texts.restore} onFiles={restoreAll} />
        </div>
        <div>
          <p class="quiet">{texts.aboutOldFiles}</p>
          <FileButton label={oldFileTexts.value.importOld} onFiles={openAll} />
        </div>
        <div>
          <p class="quiet">{texts.aboutOthers}</p>
          <button type="button" class="button" onClick={() => run([[exportCsv]])}>
            {texts.exportCsv}
          </button>
          <a class="button" href={OPEN_REPLAY_LINK}>{texts.openReplay}</a>
        </div>
      </div>
      <div class="file-reports" ref={status} role="status">
        {reports.map((report, place) => <ReportNote key={place} {...report} />)}
        {progress !== undefined && !preview && (
          <progress
            aria-label={texts.working}
            {...progress > 0 && { value: progress }}
            key={progress > 0}
          />
        )}
      </div>
      {preview && <ImportPreview key={preview} {...preview} />}
      {dragging && <p class="drop-veil">{texts.dropHere}</p>}
    </section>
  );
}
