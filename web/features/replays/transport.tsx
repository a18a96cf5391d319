import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { formatDuration, formatNumber } from "../../ui/format.ts";
import { IconButton, ICONS } from "../../ui/parts/icon.tsx";
import { uiTexts } from "../../ui/texts.ts";
import { replayTexts } from "./texts.ts";
import type { Timeline } from "./timeline.ts";
import { SPEEDS, type Viewing } from "./viewing.ts";

const OUTLINE_POINTS = 100;

/** The score from start to end, as a shape 100 units wide and 1 high. */
function scoreOutline(timeline: Timeline): string {
  const scores = Array.from(
    { length: OUTLINE_POINTS + 1 },
    (_, place) =>
      Math.max(0, timeline.scoreAt(Math.round(place / OUTLINE_POINTS * timeline.steps))),
  );
  const highest = Math.max(1, ...scores);
  const points = scores.map((score, place) => `L${place} ${(1 - score / highest).toFixed(2)}`);
  return `M0 1${points.join("")}V1z`;
}

/** The signals are bound straight to the page, as the position changes with every step. */
function SeekBar({ viewing }: { viewing: Viewing }): VNode {
  const { timeline } = viewing.rerun;
  const { position } = viewing;
  const wasPlaying = useRef(false);
  const outline = useMemo(() => scoreOutline(timeline), [timeline]);
  const time = useComputed(() => formatDuration(timeline.timeAt(position.value)));
  const step = useComputed(() =>
    replayTexts.value.stepOf(formatNumber(position.value), formatNumber(timeline.steps))
  );

  /** Playing on would pull the thumb from under the finger. */
  function grab(): void {
    wasPlaying.current = viewing.phase.peek() === "playing";
    viewing.pause();
  }

  function letGo(): void {
    if (wasPlaying.current && position.peek() < timeline.steps) viewing.play();
    wasPlaying.current = false;
  }

  return (
    <div class="seek-bar">
      <svg viewBox={`0 0 ${OUTLINE_POINTS} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path d={outline} />
      </svg>
      <input
        type="range"
        max={timeline.steps}
        value={position}
        aria-label={replayTexts.value.position}
        aria-valuetext={step}
        onInput={(event) => viewing.seek(event.currentTarget.valueAsNumber)}
        onPointerDown={grab}
        onPointerUp={letGo}
        onPointerCancel={letGo}
      />
      <p class="spread">
        <span>
          <strong>{time}</strong> / {formatDuration(timeline.durationMs)}
        </span>
        <span>{step}</span>
      </p>
    </div>
  );
}

/** Play, pause, step, speed and the seek bar. */
export function Transport({ viewing }: { viewing: Viewing }): VNode {
  const texts = replayTexts.value;
  const { path, label } = {
    playing: { path: ICONS.pause, label: uiTexts.value.pause },
    over: { path: ICONS.restart, label: texts.watchAgain },
    ready: { path: ICONS.play, label: texts.play },
    paused: { path: ICONS.play, label: texts.play },
  }[viewing.phase.value];
  return (
    <div class="transport" role="group" aria-label={texts.controls}>
      <SeekBar viewing={viewing} />
      <div class="transport-buttons">
        <IconButton
          path={ICONS.stepBack}
          label={texts.stepBack}
          onClick={() => viewing.stepBy(-1)}
        />
        <IconButton path={path} label={label} data-main onClick={() => viewing.toggle()} />
        <IconButton path={ICONS.stepOn} label={texts.stepOn} onClick={() => viewing.stepBy(1)} />
        <select
          aria-label={texts.speed}
          title={texts.speed}
          value={viewing.speed.value}
          onChange={(event) => viewing.speed.value = Number(event.currentTarget.value)}
        >
          {SPEEDS.map((speed) => <option key={speed} value={speed}>{formatNumber(speed)}×</option>)}
        </select>
      </div>
    </div>
  );
}
