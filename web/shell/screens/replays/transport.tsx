import type { VNode } from "preact";
import { SPEEDS, type Viewing } from "../../../play/replays/viewing.ts";
import { IconButton, ICONS } from "../../parts/icon.tsx";
import { playTexts } from "../../texts/en/play.ts";
import { replayTexts } from "../../texts/en/replays.ts";
import { formatNumber } from "../../texts/format.ts";
import { LATER_ICONS } from "../../parts/later_icons.ts";
import { SeekBar } from "./seek_bar.tsx";

/** Play, pause, step, speed and the seek bar. */
export function Transport({ viewing }: { viewing: Viewing }): VNode {
  const texts = replayTexts.value;
  const { path, label } = {
    playing: { path: ICONS.pause, label: playTexts.value.pause },
    over: { path: ICONS.restart, label: texts.watchAgain },
    ready: { path: ICONS.play, label: texts.play },
    paused: { path: ICONS.play, label: texts.play },
  }[viewing.phase.value];
  return (
    <div class="transport" role="group" aria-label={texts.controls}>
      <SeekBar viewing={viewing} />
      <div class="transport-buttons">
        <IconButton
          path={LATER_ICONS.stepBack}
          label={texts.stepBack}
          onClick={() => viewing.stepBy(-1)}
        />
        <IconButton path={path} label={label} data-main onClick={() => viewing.toggle()} />
        <IconButton
          path={LATER_ICONS.stepOn}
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
