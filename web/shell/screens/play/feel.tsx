import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Surface } from "../../../draw/surface.ts";
import type { Live } from "../../../play/live.ts";
import type { Match } from "../../../play/match.ts";
import { attachHum, attachMuteKey, play } from "../../../play/sound/game_sound.ts";
import { muted } from "../../../play/settings/sound.ts";
import { keepSpeakerOn, noteGesture } from "../../../play/sound/speaker.ts";
import { COUNTDOWN_BEAT, COUNTDOWN_END } from "../../../play/sound/tunes.ts";
import { boardOf, topTen } from "../../../scores/ranking.ts";
import { useLifetime } from "../../hooks.ts";
import { useLeaders } from "../scores/use_scores.ts";
import { soundTexts } from "../../texts/en/sound.ts";
import type { View } from "../../games/view.ts";
import type { PlayContext } from "./context.ts";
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

function soundCountdown(match: Match, signal: AbortSignal): void {
  let counted = false;
  const stopWatching = match.countdown.subscribe((beats) => {
    if (beats > 0) play(COUNTDOWN_BEAT);
    else if (counted && match.phase.peek() === "playing") play(COUNTDOWN_END);
    counted = beats > 0;
  });
  signal.addEventListener("abort", stopWatching);
}

/** `Feel`, with what only a player has: a best to beat, a countdown and a device in the hand. */
export function MatchFeel({ match, view, surface }: PlayContext): VNode {
  const { setup, revision } = match.core;
  const board = boardOf({ ...setup, revision });
  const leaders = useLeaders(setup.mode);
  const table = useRef(leaders);
  table.current = leaders && topTen(leaders.filter((score) => boardOf(score) === board));

  function best(): number | undefined {
    if (!table.current || match.declarations.marks?.includes("practice")) return undefined;
    return table.current[0]?.score ?? 0;
  }

  useLifetime((signal) => {
    soundCountdown(match, signal);
    // Only a gesture starts a match, though it may have come before this code did.
    const stopWatching = match.phase.subscribe((phase) => phase === "playing" && noteGesture());
    signal.addEventListener("abort", stopWatching);
  }, [match]);

  const player = match.terms.watched ? undefined : { best };
  return <Feel live={match} view={view} surface={surface} player={player} />;
}
