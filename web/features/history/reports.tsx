import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Mode } from "../../engine/catalog.ts";
import { replaceRoute, type Route, route } from "../../ui/router.ts";
import { uiTexts } from "../../ui/texts.ts";

/** How a job on a file went. */
export interface Report {
  readonly text: string;
  /** The file's. */
  readonly name?: string;
  readonly failed?: boolean;
  /** In English: the field at fault, and what is allowed there. */
  readonly detail?: string;
  /** The game whose scores it brought in. */
  readonly mode?: Mode;
}

export function ReportNote({ name, text, failed, detail }: Report): VNode {
  return (
    <div class="file-report" data-failed={failed}>
      {name && <bdi>{name}</bdi>}
      {name ? `: ${text}` : text}
      {detail && (
        <details class="quiet">
          <summary>{uiTexts.value.details}</summary>
          <small lang="en">{detail}</small>
        </details>
      )}
    </div>
  );
}

/** Kept outside the screen, which a change of address makes anew. */
const lastImport = signal<{ shownAt: Route; reports: readonly Report[] } | undefined>(undefined);

/** Goes to a game's scores, with the reports above them. */
export function showImported(mode: Mode, reports: readonly Report[]): void {
  replaceRoute(`#/scores/${mode}`);
  lastImport.value = { shownAt: route.peek(), reports };
}

export function forgetImport(): void {
  lastImport.value = undefined;
}

export function ImportReport(): VNode | null {
  const reports = lastImport.value?.shownAt === route.value ? lastImport.value.reports : undefined;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!reports) return;
    element.current!.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [reports]);
  if (!reports) return null;
  return (
    <div class="file-reports" ref={element} tabIndex={-1} role="status">
      {reports.map((report, place) => <ReportNote key={place} {...report} />)}
    </div>
  );
}
