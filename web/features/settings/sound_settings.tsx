import type { VNode } from "preact";
import { EventKind } from "../../../core-as/abi/event.ts";
import { formatPercent } from "../../ui/format.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { play } from "../../ui/sound/game_sound.ts";
import {
  canVibrate,
  keepSpeakerOn,
  muted,
  vibrate,
  vibrates,
  volume,
} from "../../ui/sound/speaker.ts";
import { TUNES } from "../../ui/sound/tunes.ts";
import { Group, SwitchRow } from "./rows.tsx";
import { settingTexts } from "./texts.ts";

const SAMPLE_BUZZ_MS = [40];

function setVolume(level: number): void {
  volume.value = level;
  muted.value = false;
  play(TUNES[EventKind.Ate]);
}

function setVibration(on: boolean): void {
  vibrates.value = on;
  vibrate(SAMPLE_BUZZ_MS);
}

export function SoundSettings(): VNode {
  const texts = settingTexts.value;
  useLifetime(keepSpeakerOn, []);
  return (
    <Group title={texts.sound}>
      <SwitchRow label={texts.effects} on={!muted.value} onChange={(on) => muted.value = !on} />
      <label class="volume" data-muted={muted.value}>
        {texts.volume}
        <input
          type="range"
          max={1}
          step={0.05}
          value={volume.value}
          aria-valuetext={formatPercent(volume.value)}
          onInput={({ currentTarget }) => setVolume(currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">{formatPercent(volume.value)}</span>
      </label>
      {canVibrate() && (
        <SwitchRow label={texts.vibration} on={vibrates.value} onChange={setVibration} />
      )}
    </Group>
  );
}
