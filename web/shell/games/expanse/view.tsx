import { ExpanseSlot } from "../../../../core-as/abi/expanse.ts";
import { Slot } from "../../../../core-as/abi/slot.ts";
import { ExpanseLook, secondsLeft } from "../../../draw/games/expanse/expanse_look.ts";
import { WorldPainter } from "../../../draw/world/world_painter.ts";
import type { Core } from "../../../engine/core.ts";
import { lazy } from "../../lazy.tsx";
import { expanseTexts as texts } from "../../texts/en/expanse.ts";
import { formatNumber } from "../../texts/format.ts";
import type { View } from "../view.ts";

/** Rounded up, so that the page is not laid out again on every step. */
const DISTANCE_UNIT = 10;

function distanceToBeacon(core: Core): number {
  const [beacon] = core.items();
  if (!beacon) return 0;
  const cells = Math.abs(beacon.x - core.slot(Slot.HeadX)) +
    Math.abs(beacon.y - core.slot(Slot.HeadY));
  return DISTANCE_UNIT * Math.ceil(cells / DISTANCE_UNIT);
}

export const view: View = {
  texts,
  createPainter: (core) => new WorldPainter(new ExpanseLook(core)),
  readouts: [
    { label: () => texts.value.beacons, value: (core) => core.own(ExpanseSlot.BeaconsReached) },
    { label: () => texts.value.distance, value: distanceToBeacon },
    {
      label: () => texts.value.time,
      value: (core) => Math.ceil(secondsLeft(core)),
      gauge: (core) =>
        Math.ceil(20 * core.slot(Slot.StepsLeft) / core.own(ExpanseSlot.StepsAtBeacon)) / 20,
    },
  ],
  readoutEverySteps: 8,
  Overlay: lazy(async () => (await import("../zoom_button.tsx")).ZoomButtonAfterEnd),
  zoom: () => "after-end",
  Summary: ({ core }) => (
    <p>
      {texts.value.summary(
        formatNumber(core.own(ExpanseSlot.BeaconsReached)),
        formatNumber(core.own(ExpanseSlot.FoodsEaten)),
        formatNumber(core.slot(Slot.Step)),
      )}
    </p>
  ),
  picture: { seed: 81, inputs: "D15.L33.U11.L2.D2.L25.U6.L16.U45.R4.U4.L2.U12.R4." },
};
