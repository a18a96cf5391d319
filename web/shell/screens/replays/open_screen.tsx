import type { VNode } from "preact";
import { Icon } from "../../parts/icon.tsx";
import { Page } from "../../parts/page.tsx";
import { replayTexts } from "../../texts/en/replays.ts";
import { FileFaultNote, useFileOpening } from "./file_opening.tsx";
import { LATER_ICONS } from "../../parts/later_icons.ts";

export function OpenScreen(): VNode {
  const texts = replayTexts.value;
  const { open, dragging, fault } = useFileOpening();

  function choose(input: HTMLInputElement): void {
    open(input.files?.[0]);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  }

  return (
    <Page title={texts.openFile}>
      <div class="replay-drop" data-dragging={dragging}>
        <Icon path={LATER_ICONS.watch} />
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
