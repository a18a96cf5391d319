import type { VNode } from "preact";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { Page } from "../../ui/parts/page.tsx";
import type { Route } from "../../ui/router.ts";
import { leaderboardTexts } from "../leaderboard/mod.ts";
import { FileFaultNote, useFileOpening } from "./file_opening.tsx";
import { replayTexts } from "./texts.ts";
import { Viewer } from "./viewer.tsx";
import { WithReplay } from "./with_replay.tsx";

function OpenScreen(): VNode {
  const texts = replayTexts.value;
  const { open, dragging, fault } = useFileOpening();

  function choose(input: HTMLInputElement): void {
    open(input.files?.[0]);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  }

  return (
    <Page title={leaderboardTexts.value.openFile}>
      <div class="replay-drop" data-dragging={dragging}>
        <Icon path={ICONS.watch} />
        <p>{texts.openAdvice}</p>
        <label class="button primary">
          {texts.chooseFile}
          <input class="unseen" type="file" onChange={(event) => choose(event.currentTarget)} />
        </label>
        <p class="quiet">{texts.dropHint}</p>
        {fault && <FileFaultNote {...fault} />}
      </div>
    </Page>
  );
}

export function Screen({ route }: { route: Route }): VNode {
  return route.subject ? <WithReplay route={route} seekable Screen={Viewer} /> : <OpenScreen />;
}
