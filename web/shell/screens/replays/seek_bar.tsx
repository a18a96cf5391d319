import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Course } from "../../../play/replays/course.ts";
import type { Viewing } from "../../../play/replays/viewing.ts";
import { replayTexts } from "../../texts/en/replays.ts";
import { formatNumber } from "../../texts/format.ts";
import { formatDuration } from "../../texts/durations.ts";

const OUTLINE_POINTS = 100;

/** The score from start to end, as a shape 100 units wide and 1 high. */
function scoreOutline(course: Course): string {
  const scores = Array.from(
    { length: OUTLINE_POINTS + 1 },
    (_, place) => Math.max(0, course.scoreAt(Math.round(place / OUTLINE_POINTS * course.steps))),
  );
  const highest = Math.max(1, ...scores);
  const points = scores.map((score, place) => `L${place} ${(1 - score / highest).toFixed(2)}`);
  return `M0 1${points.join("")}V1z`;
}

/** The signals are bound straight to the page, as the position changes with every step. */
export function SeekBar({ viewing }: { viewing: Viewing }): VNode {
  const { course } = viewing.rerun;
  const { position } = viewing;
  const wasPlaying = useRef(false);
  const outline = useMemo(() => scoreOutline(course), [course]);
  const time = useComputed(() => formatDuration(course.timeAt(position.value)));
  const step = useComputed(() =>
    replayTexts.value.stepOf(formatNumber(position.value), formatNumber(course.steps))
  );

  /** Playing on would pull the thumb from under the finger. */
  function grab(): void {
    wasPlaying.current = viewing.phase.peek() === "playing";
    viewing.pause();
  }

  function letGo(): void {
    if (wasPlaying.current && position.peek() < course.steps) viewing.play();
    wasPlaying.current = false;
  }

  return (
    <div class="seek-bar">
      <svg viewBox={`0 0 ${OUTLINE_POINTS} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path d={outline} />
      </svg>
      <input
        type="range"
        max={course.steps}
        value={position}
        aria-label={replayTexts.value.position}
        aria-valuetext={step}
        onInput={(event) => viewing.seek(event.currentTarget.valueAsNumber)}
        onPointerDown={grab}
        onPointerUp={letGo}
        onPointerCancel={letGo}
      />
      <p>
        <span>
          <strong>{time}</strong> / {formatDuration(course.durationMs)}
        </span>
        <span>{step}</span>
      </p>
    </div>
  );
}
