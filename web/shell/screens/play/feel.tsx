import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Surface } from "../../../draw/surface.ts";
import type { Live } from "../../../play/live.ts";
import { attachHum, attachMuteKey } from "../../../play/sound/game_sound.ts";
import { muted } from "../../../play/settings/sound.ts";
import { keepSpeakerOn } from "../../../play/sound/speaker.ts";
import { useLifetime } from "../../hooks.ts";
import { soundTexts } from "../../texts/en/sound.ts";
import type { View } from "../../games/view.ts";
import { attachEvents, type Player } from "./feel_events.ts";

const NOTE_MS = 1400;

interface FeelProps {
  live: Live;
  view: View;
  surface: Surface;
  player?: Player;
}

/** Effects and sound for a game, played or replayed. All it shows itself is what the mute key did. */
export function Feel({ live, view, surface, player }: FeelProps): VNode {
  const noteShows = useSignal(false);

  useLifetime((signal) => {
    let noteTimer: ReturnType<typeof setTimeout> | undefined;
    function showNote(): void {
      noteShows.value = true;
      clearTimeout(noteTimer);
      noteTimer = setTimeout(() => noteShows.value = false, NOTE_MS);
    }
    keepSpeakerOn(signal);
    attachEvents(live, surface, player, signal);
    attachMuteKey(live, showNote, signal);
    if (view.hum) attachHum(live, view.hum, signal);
  }, [live, surface]);

  const { soundIsOff, soundIsOn } = soundTexts.value;
  return (
    <div class="sound-note" aria-live="polite">
      {noteShows.value && <p>{muted.value ? soundIsOff : soundIsOn}</p>}
    </div>
  );
}
