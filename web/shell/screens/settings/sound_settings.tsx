import type { VNode } from "preact";
import { EventKind } from "../../../../core-as/abi/event.ts";
import { play } from "../../../play/sound/game_sound.ts";
import { muted, vibrates, volume } from "../../../play/settings/sound.ts";
import { keepSpeakerOn } from "../../../play/sound/speaker.ts";
import { TUNES } from "../../../play/sound/tunes.ts";
import { canVibrate, vibrate } from "../../../play/sound/vibration.ts";
import { useLifetime } from "../../hooks.ts";
import { soundTexts } from "../../texts/en/sound.ts";
import { formatPercent } from "../../texts/format.ts";
import { Group, SwitchRow } from "./rows.tsx";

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
  const texts = soundTexts.value;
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
