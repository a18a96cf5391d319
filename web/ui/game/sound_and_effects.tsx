import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Surface } from "../../draw/surface.ts";
import { useLifetime } from "../hooks.ts";
import { attachHum, attachMuteKey } from "../sound/game_sound.ts";
import { muted } from "../sound/settings.ts";
import { keepSpeakerOn } from "../sound/speaker.ts";
import { uiTexts } from "../texts.ts";
import { attachEvents, type Player } from "./event_effects.ts";
import type { Live } from "./live.ts";
import type { View } from "./view.ts";

const NOTE_MS = 1400;

interface SoundAndEffectsProps {
  live: Live;
  view: View;
  surface: Surface;
  player?: Player;
}

/** Effects and sound for a game, played or replayed. All it shows itself is what the mute key did. */
export function SoundAndEffects({ live, view, surface, player }: SoundAndEffectsProps): VNode {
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

  const { soundIsOff, soundIsOn } = uiTexts.value;
  return (
    <div class="sound-note" aria-live="polite">
      {noteShows.value && <p>{muted.value ? soundIsOff : soundIsOn}</p>}
    </div>
  );
}
