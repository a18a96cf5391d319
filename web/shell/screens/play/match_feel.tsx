import type { VNode } from "preact";
import type { Match } from "../../../play/match.ts";
import { play } from "../../../play/sound/game_sound.ts";
import { noteGesture } from "../../../play/sound/speaker.ts";
import { COUNTDOWN_BEAT, COUNTDOWN_END } from "../../../play/sound/tunes.ts";
import { useLifetime } from "../../hooks.ts";
import type { PlayContext } from "./context.ts";
import { Feel } from "./feel.tsx";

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
export function MatchFeel({ match, view, surface, scores }: PlayContext): VNode {
  useLifetime((signal) => {
    soundCountdown(match, signal);
    if (match.terms.watched) return;
    // Only a gesture starts a person's match, though it may have come before this code did.
    const stopWatching = match.phase.subscribe((phase) => phase === "playing" && noteGesture());
    signal.addEventListener("abort", stopWatching);
  }, [match]);

  const player = match.terms.watched ? undefined : scores;
  return <Feel live={match} view={view} surface={surface} player={player} />;
}
