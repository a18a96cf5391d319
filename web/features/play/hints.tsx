import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Controls, HoldAction } from "../../engine/controls.ts";
import { formatPercent } from "../../ui/format.ts";
import type { Match } from "../../ui/game/match.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { bindings } from "../../ui/keys/bindings.ts";
import { keyLabel } from "../../ui/keys/key_names.ts";
import { touchFirst } from "../../ui/media.ts";
import { setting } from "../../ui/setting.ts";
import { speed, touchScheme } from "../settings/mod.ts";
import { playTexts } from "./texts.ts";

type Skill = "steer" | HoldAction;

export function skillsOf({ steers, holdAction }: Controls): Skill[] {
  return [...(steers ? ["steer" as const] : []), ...(holdAction ? [holdAction] : [])];
}

export function touchHintFor(skill: Skill): string {
  const { touchHint, padHint } = playTexts.value;
  return touchScheme.value === "swipe" || skill === "thrust" ? touchHint[skill] : padHint[skill];
}

/** How to do one thing, in one line, on the device at hand. */
export function hintFor(skill: Skill): string {
  if (touchFirst.value) return touchHintFor(skill);
  const actions = skill === "steer" ? ["up", "left", "down", "right"] as const : [skill];
  return playTexts.value.keysHint[skill](
    actions.flatMap((action) => bindings.value[action].slice(0, 1)).map(keyLabel).join(" "),
  );
}

/** A skill is learnt once it has been used this often. */
const USES_TO_LEARN = 2;

const learnt = setting<readonly Skill[]>("learnt", [], Array.isArray);

/** Counts the turns or the holds that the player makes, until `signal` aborts. */
function followLesson(match: Match, skill: Skill, signal: AbortSignal): void {
  let { way } = match.scene;
  let { holding } = match.controls;
  let uses = 0;
  const stopWatching = match.changes.subscribe(() => {
    const used = skill === "steer" ? match.scene.way !== way : match.controls.holding && !holding;
    way = match.scene.way;
    holding = match.controls.holding;
    if (!used || match.phase.value !== "playing") return;
    if (++uses === USES_TO_LEARN) learnt.value = [...learnt.value, skill];
  });
  signal.addEventListener("abort", stopWatching);
}

function unlearnt({ controls }: Match): Skill[] {
  return skillsOf(controls).filter((skill) => !learnt.value.includes(skill));
}

/** The skill that is being taught. */
export function lessonOf(match: Match): Skill | undefined {
  return unlearnt(match)[0];
}

/**
 * The lines above the board. Each control is taught by one, until the player has used it. The lessons
 * that a round begins with keep their room until its end, so that the board never moves in play.
 */
export function Notes({ match, slowed }: { match: Match; slowed?: boolean }): VNode {
  const [lessons] = useState(() => unlearnt(match));
  const lesson = lessonOf(match);
  useLifetime((signal) => lesson && followLesson(match, lesson, signal), [match, lesson]);
  const taught = match.phase.value !== "over" && lesson;
  return (
    <div class="notes">
      {slowed && speed.value < 1 && (
        <p class="badge">{playTexts.value.practising(formatPercent(speed.value))}</p>
      )}
      <div class="lessons" role="status">
        {lessons.map((skill) => (
          <p key={skill} class={skill === taught ? "coach" : undefined}>{hintFor(skill)}</p>
        ))}
      </div>
    </div>
  );
}
