import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { Slot } from "../../../core-as/abi/slot.ts";
import type { Live } from "../../play/live.ts";
import type { Readout, View } from "../games/view.ts";
import { useReading } from "../hooks.ts";
import { playTexts } from "../texts/en/play.ts";
import { formatNumber } from "../texts/format.ts";
import { useBeat } from "./beat.ts";

const SCORE: Readout = {
  label: () => playTexts.value.score,
  value: (core) => core.slot(Slot.Score),
};

interface FigureProps {
  live: Live;
  readout: Readout;
  /** Changes when the figure is to be read again. */
  due: ReadonlySignal<unknown>;
}

/** The signals are bound straight to the page, which is touched only when a figure changes. */
function Figure({ live, readout, due }: FigureProps): VNode {
  const value = useReading(due, () => readout.value(live.core));
  const text = useComputed(() =>
    typeof value.value === "number" ? formatNumber(value.value) : value.value
  );
  const gauge = useReading(due, () => readout.gauge?.(live.core).toFixed(2));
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
  const due = useBeat(live, view.readoutEverySteps);
  return (
    <dl class="readouts">
      {[SCORE, ...view.readouts].map((readout, place) => (
        <Figure key={place} live={live} readout={readout} due={due} />
      ))}
    </dl>
  );
}
