import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Mode, MODES } from "../../../engine/catalog.ts";
import { checkMode } from "../../../engine/setup.ts";
import { latestMode } from "../../../play/storage/scores.ts";
import { useLoaded } from "../../hooks.ts";
import { loadViews, type Views } from "../../parts/all_views.ts";
import { Page } from "../../parts/page.tsx";
import { Problem } from "../../problem.tsx";
import type { Route } from "../../router.ts";
import { menuTexts } from "../../texts/en/menu.ts";
import { OutboxNotice } from "../leaderboard/outbox_notice.tsx";
import { FilesPanel } from "./files/files_panel.tsx";
import { ImportReport } from "./files/reports.tsx";
import { GameRecords } from "./game_records.tsx";
import { StorageWarning } from "./storage_warning.tsx";

/** Following a link makes the screen anew, which would otherwise lose the keyboard's place. */
let cameByTab = false;

function GameTabs({ mode, views }: { mode: Mode; views: Views }): VNode {
  const tabs = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (cameByTab) tabs.current!.querySelector<HTMLElement>("[aria-current]")!.focus();
    cameByTab = false;
  }, []);
  return (
    <nav class="game-tabs" ref={tabs} aria-label={menuTexts.value.games}>
      {MODES.map((each) => (
        <a
          key={each}
          href={`#/scores/${each}`}
          aria-current={each === mode ? "true" : undefined}
          onClick={() => cameByTab = true}
        >
          {views[each].texts.value.name}
        </a>
      ))}
    </nav>
  );
}

/** `#/scores/MODE`, or with no game named, the one played last. */
export function ScoresScreen({ route }: { route: Route }): VNode {
  const { value, error } = useLoaded(async () => {
    const mode = route.subject ? checkMode(route.subject) : await latestMode() ?? MODES[0];
    return { mode, views: await loadViews() };
  }, []);
  if (error) return <Problem error={error} />;
  return (
    <Page title={menuTexts.value.myScores}>
      <StorageWarning />
      <OutboxNotice />
      {value && (
        <>
          <ImportReport />
          <GameTabs {...value} />
          <GameRecords mode={value.mode} view={value.views[value.mode]} />
          <FilesPanel />
        </>
      )}
    </Page>
  );
}
