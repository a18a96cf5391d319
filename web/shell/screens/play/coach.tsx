import type { VNode } from "preact";
import { Slot } from "../../../../core-as/abi/slot.ts";
import type { Match } from "../../../play/match.ts";
import { setting } from "../../../play/settings/setting.ts";
import { useLifetime } from "../../hooks.ts";
import { hintFor, type Skill, skillsOf } from "./hints.ts";

/** A skill is learnt once it has been used this often. */
const USES_TO_LEARN = 2;

const learnt = setting<readonly Skill[]>("learnt", [], Array.isArray);

/** Counts the turns or the holds that the player makes, until `signal` aborts. */
function followLesson(match: Match, skill: Skill, signal: AbortSignal): void {
  const read = (): { heading: number; holding: boolean } => ({
    heading: match.core.slot(Slot.Heading),
    holding: match.controls.holding,
  });
  let before = read();
  let uses = 0;
  const stopWatching = match.changes.subscribe(() => {
    const now = read();
    const used = skill === "steer"
      ? now.heading !== before.heading
      : now.holding && !before.holding;
    before = now;
    if (!used || match.phase.value !== "playing") return;
    if (++uses === USES_TO_LEARN) learnt.value = [...learnt.value, skill];
  });
  signal.addEventListener("abort", stopWatching);
}

/** Teaches each control by one line, which stays during play until the player has done what it says. */
export function Coach({ match }: { match: Match }): VNode | null {
  const lesson = skillsOf(match.controls).find((skill) => !learnt.value.includes(skill));
  useLifetime((signal) => lesson && followLesson(match, lesson, signal), [match, lesson]);
  if (!lesson || match.phase.value !== "playing") return null;
  return <p class="coach" role="status">{hintFor(lesson)}</p>;
}
