import type { VNode } from "preact";
import type { Match } from "../../ui/game/match.ts";
import { useShown } from "../../ui/hooks.ts";
import { pilotLink } from "../../ui/links.ts";
import { hintFor, skillsOf } from "./hints.tsx";
import { playTexts } from "./texts.ts";

/** What the board says while it waits: for a world, for the start, or for a pause to end. */
export function Prompt({ match }: { match: Match }): VNode | null {
  const texts = playTexts.value;
  const phase = match.phase.value;
  useShown("paused", match.inProgress && !match.running);
  if (match.progress.value !== undefined) {
    return (
      <label class="prompt">
        {match.resuming.value ? texts.resuming : texts.making}
        <progress value={match.progress.value} />
      </label>
    );
  }
  if (match.countdown.value > 0) return <p class="countdown" role="timer">{match.countdown}</p>;
  if (phase === "playing" || phase === "over") return null;
  const awaitsPlayer = phase === "ready" && !match.settings.watched;
  // The autopilot would give the daily challenge away.
  const isWatchable = awaitsPlayer && !match.settings.daily;
  return (
    <div class="prompt">
      {phase === "paused" && <strong role="status">{texts.paused}</strong>}
      <div>
        <button
          type="button"
          class="button primary"
          onClick={({ timeStamp }) => match.play(timeStamp)}
        >
          {phase === "paused" ? texts.resume : texts.start}
        </button>{" "}
        {isWatchable && <a class="button" href={pilotLink(match.settings)}>{texts.watch}</a>}
      </div>
      {awaitsPlayer && <p>{skillsOf(match.controls).map((skill) => hintFor(skill)).join(" · ")}</p>}
    </div>
  );
}
