import type { VNode } from "preact";
import { speed, touchScheme } from "../../../play/settings/playing.ts";
import { stayAwake } from "../../../play/wake_lock.ts";
import { useLifetime } from "../../hooks.ts";
import { settingTexts } from "../../texts/en/settings.ts";
import { formatPercent } from "../../texts/format.ts";
import { Coach } from "./coach.tsx";
import type { PlayContext } from "./context.ts";
import { TouchPad } from "./touch_pad.tsx";

/** What suits the game to the player and the device: a pad, a first lesson, a screen that stays on. */
export function Comforts({ match }: PlayContext): VNode {
  const playing = match.phase.value === "playing";
  // Watch has a speed of its own, and nothing to teach.
  const { watched } = match.terms;
  useLifetime((signal) => playing && stayAwake(signal), [playing]);
  return (
    <>
      <div class="notes">
        {speed.value < 1 && !watched && (
          <p class="badge">{settingTexts.value.practising(formatPercent(speed.value))}</p>
        )}
        {!watched && <Coach match={match} />}
      </div>
      {touchScheme.value !== "swipe" && match.controls.steers && (
        <TouchPad match={match} layout={touchScheme.value} />
      )}
    </>
  );
}
