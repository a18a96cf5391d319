import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Mode, SOLO_MODES } from "../../engine/catalog.ts";
import { checkSoloMode } from "../../engine/setup.ts";
import { loadViews, type Views } from "../../games/views.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { Page } from "../../ui/parts/page.tsx";
import type { Route } from "../../ui/router.ts";
import { uiTexts } from "../../ui/texts.ts";
import { OutboxNotice } from "../leaderboard/mod.ts";
import { latestMode, StorageWarning } from "../scores/mod.ts";
import { FilesPanel } from "./files_panel.tsx";
import { GameRecords } from "./game_records.tsx";
import { ImportReport } from "./reports.tsx";

/** Following a link makes the screen anew, which would otherwise lose the keyboard's place. */
let cameByTab = false;

function GameTabs({ mode, views }: { mode: Mode; views: Views }): VNode {
  const tabs = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (cameByTab) tabs.current!.querySelector<HTMLElement>("[aria-current]")!.focus();
    cameByTab = false;
  }, []);
  return (
    <nav class="segmented game-tabs" ref={tabs} aria-label={uiTexts.value.games}>
      {SOLO_MODES.map((each) => (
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
export function Screen({ route }: { route: Route }): VNode {
  const { value, error } = useLoaded(async () => {
    const mode = route.subject ? checkSoloMode(route.subject) : await latestMode() ?? SOLO_MODES[0];
    return { mode, views: await loadViews() };
  }, []);
  if (error) throw error;
  return (
    <Page title={uiTexts.value.myScores}>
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
