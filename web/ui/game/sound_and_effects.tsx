import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { EventKind } from "../../../core-as/abi/event.ts";
import { Effects } from "../../draw/effects/effects.ts";
import { effectsLayer } from "../../draw/effects/layer.ts";
import { BEST_PASSED, BEST_SET, EFFECT_SPECS } from "../../draw/effects/specs.ts";
import type { Surface } from "../../draw/surface.ts";
import { formatNumber } from "../format.ts";
import { useLifetime } from "../hooks.ts";
import { attachViewingKey } from "../keys/viewing_key.ts";
import { attachHum, play } from "../sound/game_sound.ts";
import { keepSpeakerOn, muted } from "../sound/speaker.ts";
import { NEW_BEST, TUNES } from "../sound/tunes.ts";
import { uiTexts } from "../texts.ts";
import { BestSpotter } from "./best_spotter.ts";
import { followEvents } from "./event_feed.ts";
import type { Live } from "./live.ts";
import type { View } from "./view.ts";

/** Whoever is playing. A replay has nobody. */
interface Player {
  /** As `BestSpotter` takes it. */
  best(): number | undefined;
}

/** A new best at the end lets the ending be seen and heard first. */
const AFTER_ENDING_MS = 650;
const WHOLE_BOARD = { x: 0, y: 0, value: 0, colour: 0 };

const WORDING = {
  points: (change: number): string => (change < 0 ? "−" : "+") + formatNumber(Math.abs(change)),
  newBest: (): string => uiTexts.peek().newBest,
};

/** Gives each of a game's events its motion and sound, until `signal` aborts. */
function attachEvents(
  live: Live,
  surface: Surface,
  player: Player | undefined,
  signal: AbortSignal,
): void {
  const { game } = live;
  const effects = new Effects();
  let bestSpotter: BestSpotter;
  let fanfareTimer: ReturnType<typeof setTimeout> | undefined;

  function celebrate(): void {
    const moment = bestSpotter.update(game.score, game.status !== "running", player?.best());
    if (moment === "passed") {
      effects.show(BEST_PASSED, WHOLE_BOARD);
      play(NEW_BEST);
    } else if (moment === "set") {
      effects.show(BEST_SET, WHOLE_BOARD, AFTER_ENDING_MS);
      fanfareTimer = setTimeout(() => play(NEW_BEST), AFTER_ENDING_MS);
    }
  }

  followEvents(live, {
    onJump(): void {
      effects.clear();
      clearTimeout(fanfareTimer);
      bestSpotter = new BestSpotter(game.score, game.status !== "running");
    },
    onSteps(events): void {
      for (const event of events) {
        const kind: EventKind = event.kind;
        effects.show(EFFECT_SPECS[kind], event);
        play(TUNES[kind], !!player);
      }
      celebrate();
    },
  }, signal);

  surface.addLayer(effectsLayer(effects, live.scene.board, WORDING), signal);
  signal.addEventListener("abort", () => clearTimeout(fanfareTimer));
}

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
    function toggleSound(): void {
      muted.value = !muted.value;
      noteShows.value = true;
      clearTimeout(noteTimer);
      noteTimer = setTimeout(() => noteShows.value = false, NOTE_MS);
    }
    keepSpeakerOn(signal);
    attachEvents(live, surface, player, signal);
    attachViewingKey("mute", live, toggleSound, signal);
    if (view.hum) attachHum(live, view.hum, signal);
  }, [live, surface]);

  const { soundIsOff, soundIsOn } = uiTexts.value;
  return (
    <div class="sound-note" aria-live="polite">
      {noteShows.value && <p>{muted.value ? soundIsOff : soundIsOn}</p>}
    </div>
  );
}
