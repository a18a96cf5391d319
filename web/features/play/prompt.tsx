import type { VNode } from "preact";
import { pilotLink } from "../../ui/links.ts";
import { type PlayContext, restart } from "./context.ts";
import { hintFor, lessonOf, skillsOf } from "./hints.tsx";
import { playTexts } from "./texts.ts";

function button(label: string, onClick: (event: Event) => void, kind = ""): VNode {
  return <button type="button" class={`button ${kind}`} onClick={onClick}>{label}</button>;
}

/** What the board waits for: a world, the start, the end of a pause, or the next round. */
export function Prompt(context: PlayContext): VNode | null {
  const { match, inLobby, resultAway, sheet } = context;
  const { watched, daily } = match.settings;
  const texts = playTexts.value;
  const phase = match.phase.value;
  if (match.progress.value !== undefined) {
    return (
      <label class="prompt">
        {match.resuming.value ? texts.resuming : texts.making}
        <progress value={match.progress.value} />
      </label>
    );
  }
  if (match.running || (phase === "over" && !resultAway.value)) return null;
  const play = ({ timeStamp }: Event): void => match.play(timeStamp);
  const hints = skillsOf(match.controls).filter((skill) => skill !== lessonOf(match)).map(hintFor);
  const isLobby = phase === "ready" && inLobby.value;
  return (
    <div class="prompt" key={phase}>
      {isLobby && !watched && hints.length > 0 && <p>{hints.join(" · ")}</p>}
      {phase === "paused" && <strong role="status">{texts.paused}</strong>}
      {phase === "over"
        ? button(watched ? texts.watchAnother : texts.playAgain, () =>
          restart(context, false), "primary")
        : button(phase === "paused" ? texts.resume : texts.start, play, "primary")}
      {phase === "over" && button(texts.showResult, () =>
        resultAway.value = false)}
      {/* A second tap on Play again lands here, so nothing that leaves the screen may. */}
      {phase === "ready" && !isLobby && !daily &&
        button(texts.options, () =>
          inLobby.value = true, "options-button")}
      {isLobby && button(texts.rules, () => sheet.value = "help", "rules-button")}
      {/* The autopilot would give the daily challenge away. */}
      {isLobby && !watched && !daily && (
        <a class="button" href={pilotLink(match.settings)}>{texts.watch}</a>
      )}
    </div>
  );
}
