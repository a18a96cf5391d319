import type { VNode } from "preact";
import { isSolo } from "../../engine/setup.ts";
import { IconButton, ICONS } from "../../ui/parts/icon.tsx";
import { uiTexts } from "../../ui/texts.ts";
import { type PlayContext, restart, type Sheet } from "./context.ts";
import { playTexts } from "./texts.ts";

export function Toolbar(context: Omit<PlayContext, "surface">): VNode {
  const { match, sheet, focusGame } = context;
  const texts = playTexts.value;
  const ui = uiTexts.value;

  function pause({ timeStamp }: Event): void {
    match.togglePause(timeStamp);
    focusGame();
  }

  function open(name: Sheet): (event: MouseEvent) => void {
    return ({ detail: clicks }) => {
      // After a click, Enter should resume the game; a keyboard keeps its place.
      if (clicks) focusGame();
      sheet.value = name;
    };
  }

  const paused = match.inProgress && !match.running;
  return (
    <div class="toolbar" role="group" aria-label={texts.controls}>
      <IconButton path={ICONS.settings} label={ui.settings} onClick={open("settings")} />
      <IconButton path={ICONS.help} label={ui.actions.help} onClick={open("help")} />
      {isSolo(match.game) && (
        <IconButton path={ICONS.scores} label={texts.scores} onClick={open("scores")} />
      )}
      <IconButton
        path={ICONS.stop}
        label={texts.stop}
        disabled={!match.inProgress}
        onClick={() => match.endCasually() || restart(context, true)}
      />
      <IconButton
        path={ICONS.restart}
        label={ui.actions.restart}
        onClick={() => restart(context, false)}
      />
      <IconButton
        path={paused ? ICONS.play : ICONS.pause}
        label={ui.pause}
        aria-pressed={paused}
        disabled={!match.inProgress}
        onClick={pause}
      />
    </div>
  );
}
