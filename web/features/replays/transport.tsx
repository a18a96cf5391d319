import type { VNode } from "preact";
import { formatNumber } from "../../ui/format.ts";
import { IconButton, ICONS } from "../../ui/parts/icon.tsx";
import { uiTexts } from "../../ui/texts.ts";
import { SeekBar } from "./seek_bar.tsx";
import { replayTexts } from "./texts.ts";
import { SPEEDS, type Viewing } from "./viewing.ts";

/** Play, pause, step, speed and the seek bar. */
export function Transport({ viewing }: { viewing: Viewing }): VNode {
  const texts = replayTexts.value;
  const { path, label } = {
    playing: { path: ICONS.pause, label: uiTexts.value.pause },
    over: { path: ICONS.restart, label: texts.watchAgain },
    ready: { path: ICONS.play, label: texts.play },
    paused: { path: ICONS.play, label: texts.play },
  }[viewing.phase.value];
  return (
    <div class="transport" role="group" aria-label={texts.controls}>
      <SeekBar viewing={viewing} />
      <div class="transport-buttons">
        <IconButton
          path={ICONS.stepBack}
          label={texts.stepBack}
          onClick={() => viewing.stepBy(-1)}
        />
        <IconButton path={path} label={label} data-main onClick={() => viewing.toggle()} />
        <IconButton
          path={ICONS.stepOn}
          label={texts.stepOn}
          onClick={() => viewing.stepBy(1)}
        />
        <select
          aria-label={texts.speed}
          title={texts.speed}
          value={viewing.speed.value}
          onChange={(event) => viewing.speed.value = Number(event.currentTarget.value)}
        >
          {SPEEDS.map((speed) => <option key={speed} value={speed}>{formatNumber(speed)}×</option>)}
        </select>
      </div>
    </div>
  );
}
