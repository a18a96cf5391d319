import type { VNode } from "preact";
import { FileButton } from "../../ui/parts/file_button.tsx";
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
  return (
    <Page title={leaderboardTexts.value.openFile}>
      <div class="replay-drop" data-dragging={dragging}>
        <Icon path={ICONS.watch} />
        <p>{texts.openAdvice}</p>
        <FileButton primary label={texts.chooseFile} onFiles={open} />
        <p class="quiet">{texts.dropHint}</p>
        {fault && <FileFaultNote {...fault} />}
      </div>
    </Page>
  );
}

export function Screen({ route }: { route: Route }): VNode {
  return route.subject ? <WithReplay route={route} seekable Screen={Viewer} /> : <OpenScreen />;
}
