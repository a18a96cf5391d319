import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { SoundAndEffects } from "../../ui/game/sound_and_effects.tsx";
import { useLifetime } from "../../ui/hooks.ts";
import { play } from "../../ui/sound/game_sound.ts";
import { noteGesture } from "../../ui/sound/speaker.ts";
import { COUNTDOWN_BEAT, COUNTDOWN_END } from "../../ui/sound/tunes.ts";
import type { PlayContext } from "./context.ts";

/** `SoundAndEffects`, with what only a player has: a best to beat, a countdown and a device in the hand. */
export function MatchSound({ match, view, surface, scores }: PlayContext): VNode {
  useLayoutEffect(() => {
    let counted = false;
    return match.countdown.subscribe((beats) => {
      if (beats > 0) play(COUNTDOWN_BEAT);
      else if (counted && match.phase.peek() === "playing") play(COUNTDOWN_END);
      counted = beats > 0;
    });
  }, [match]);
  // A gamepad's press is a gesture that no listener sees. The autopilot starts without one.
  const personPlays = match.phase.value === "playing" && !match.settings.watched;
  useLifetime(() => personPlays && noteGesture(), [personPlays]);

  const player = match.settings.watched ? undefined : scores;
  return <SoundAndEffects live={match} view={view} surface={surface} player={player} />;
}
