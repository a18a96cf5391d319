import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Slot } from "../../../../core-as/abi/slot.ts";
import type { Match } from "../../../play/match.ts";
import { setting } from "../../../play/settings/setting.ts";
import { hintFor, type Skill, skillsOf } from "./hints.ts";

/** A skill is learnt once it has been used this often. */
const USES_TO_LEARN = 2;

const learnt = setting<readonly Skill[]>("learnt", [], Array.isArray);

/** Teaches each control by one line, which stays during play until the player has done what it says. */
export function Coach({ match }: { match: Match }): VNode | null {
  const lesson = skillsOf(match.controls).find((skill) => !learnt.value.includes(skill));
  const progress = useRef({ uses: 0, heading: -1, holding: false }).current;

  useSignalEffect(() => {
    const skill = skillsOf(match.controls).find((each) => !learnt.value.includes(each));
    if (!skill) return;
    match.changes.value;
    const now = { heading: match.core.slot(Slot.Heading), holding: match.controls.holding };
    const used = skill === "steer"
      ? now.heading !== progress.heading
      : now.holding && !progress.holding;
    if (used && match.phase.value === "playing" && progress.heading >= 0) progress.uses++;
    Object.assign(progress, now);
    if (progress.uses < USES_TO_LEARN) return;
    progress.uses = 0;
    learnt.value = [...learnt.value, skill];
  });

  if (!lesson || match.phase.value !== "playing") return null;
  return <p class="coach" role="status">{hintFor(lesson)}</p>;
}
