import type { VNode } from "preact";
import { formatPercent } from "../../ui/format.ts";
import type { Match } from "../../ui/game/match.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { setting } from "../../ui/setting.ts";
import { speed } from "../settings/mod.ts";
import { hintFor, type Skill, skillsOf } from "./hints.ts";
import { playTexts } from "./texts.ts";

/** A skill is learnt once it has been used this often. */
const USES_TO_LEARN = 2;

const learnt = setting<readonly Skill[]>("learnt", [], Array.isArray);

/** Counts the turns or the holds that the player makes, until `signal` aborts. */
function followLesson(match: Match, skill: Skill, signal: AbortSignal): void {
  const read = (): { heading: number; holding: boolean } => ({
    heading: match.scene.way,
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
function Coach({ match }: { match: Match }): VNode | null {
  const lesson = skillsOf(match.controls).find((skill) => !learnt.value.includes(skill));
  useLifetime((signal) => lesson && followLesson(match, lesson, signal), [match, lesson]);
  if (!lesson || match.phase.value !== "playing") return null;
  return <p class="coach" role="status">{hintFor(lesson)}</p>;
}

/** The lines at the top of the board. Watch has a speed of its own, and nothing to teach. */
export function Notes({ match }: { match: Match }): VNode {
  const { watched } = match.settings;
  return (
    <div class="notes">
      {speed.value < 1 && !watched && (
        <p class="badge">{playTexts.value.practising(formatPercent(speed.value))}</p>
      )}
      {!watched && <Coach match={match} />}
    </div>
  );
}
