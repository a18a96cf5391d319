import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { formatNumber, formatStopwatch } from "../format.ts";
import { useReading } from "../hooks.ts";
import type { Live } from "./live.ts";
import { scoreHeading } from "./score_words.ts";
import type { Readout, View } from "./view.ts";

function scoreReadout(view: View): Readout {
  const { timing } = view;
  return {
    label: () => scoreHeading(view),
    value: (scene) => timing ? formatStopwatch(timing.elapsedMs(scene)) : scene.score,
  };
}

/** Where steps are much shorter than this, a figure could change in every frame. */
const LEAST_PERIOD_MS = 64;

/** Changes with a game, but during play only every so many steps: each change of a figure costs a layout. */
export function useEverySteps(live: Live, everySteps?: number): ReadonlySignal<unknown> {
  return useReading(live.changes, () => {
    const period = everySteps ?? Math.floor(LEAST_PERIOD_MS / live.game.intervalMs);
    return period > 1 && live.phase.value === "playing"
      ? `period ${Math.floor(live.game.steps / period)}`
      : live.changes.value;
  });
}

interface FigureProps {
  live: Live;
  readout: Readout;
  /** Changes when the figure is to be read again. */
  due: ReadonlySignal<unknown>;
}

/** The signals are bound straight to the page, which is touched only when a figure changes. */
function Figure({ live, readout, due }: FigureProps): VNode {
  const value = useReading(due, () => readout.value(live.scene));
  const text = useComputed(() =>
    typeof value.value === "number" ? formatNumber(value.value) : value.value
  );
  const gauge = useReading(due, () => readout.gauge?.(live.scene).toFixed(2));
  return (
    <div>
      <dt>{readout.label()}</dt>
      <dd translate={typeof value.peek() !== "number"}>
        {text}
        {readout.gauge && <progress aria-label={readout.label()} value={gauge} />}
      </dd>
    </div>
  );
}

export function Readouts({ live, view }: { live: Live; view: View }): VNode {
  const due = useEverySteps(live, view.readoutEverySteps);
  return (
    <dl class="readouts">
      {[scoreReadout(view), ...view.readouts].map((readout, place) => (
        <Figure key={place} live={live} readout={readout} due={due} />
      ))}
    </dl>
  );
}
