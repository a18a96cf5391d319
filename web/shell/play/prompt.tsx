import type { VNode } from "preact";
import type { Controls } from "../../play/controls.ts";
import { bindings } from "../../play/input/bindings.ts";
import { keyName } from "../../play/input/key_names.ts";
import type { Match } from "../../play/match.ts";
import { touchFirst } from "../parts/appearance.ts";
import { playTexts } from "../texts/en/play.ts";

/** How to play, in one line, for the device at hand. */
export function controlsHint({ steers, holdAction }: Controls, byTouch: boolean): string {
  const { keysHint, touchHint } = playTexts.value;
  const keys = bindings.value;
  const names = (codes: readonly string[]): string => codes.filter(Boolean).map(keyName).join(" ");
  const steering = names([keys.up[0], keys.left[0], keys.down[0], keys.right[0]]);
  return [
    steers && (byTouch ? touchHint.steer : keysHint.steer(steering)),
    holdAction &&
    (byTouch ? touchHint[holdAction] : keysHint[holdAction](names([keys[holdAction][0]]))),
  ].filter(Boolean).join(" · ");
}

/** What the board says while it waits: for a world, for the start, or for a pause to end. */
export function Prompt({ match }: { match: Match }): VNode | null {
  const texts = playTexts.value;
  const phase = match.phase.value;
  if (match.progress.value !== undefined) {
    return (
      <label class="prompt">
        {texts.making}
        <progress value={match.progress.value} />
      </label>
    );
  }
  if (match.countdown.value > 0) return <p class="countdown" role="timer">{match.countdown}</p>;
  if (phase === "playing" || phase === "over") return null;
  return (
    <div class="prompt">
      {phase === "paused" && <strong role="status">{texts.paused}</strong>}
      <button
        type="button"
        class="button primary"
        onClick={({ timeStamp }) => match.play(timeStamp)}
      >
        {phase === "paused" ? texts.resume : texts.start}
      </button>
      {phase === "ready" && <p>{controlsHint(match.controls, touchFirst.value)}</p>}
    </div>
  );
}
