import { Slot } from "../../../../core-as/abi/slot.ts";
import { heatOf, RushPainter } from "../../../draw/games/rush/rush_painter.ts";
import { rushTexts as texts } from "../../texts/en/rush.ts";
import type { View } from "../view.ts";

export const view: View = {
  texts,
  createPainter: (core) => new RushPainter(core),
  readouts: [
    { label: () => texts.value.foods, value: (core) => core.slot(Slot.Length) - 1 },
    {
      label: () => texts.value.stepTime,
      value: (core) => texts.value.milliseconds(core.slot(Slot.IntervalMs)),
      gauge: heatOf,
    },
  ],
  picture: {
    seed: 5,
    inputs: "15.D3.L10.U11.R10.D7.RD7.L6.U.RU13.R.D14.L8.U11.R10.D9.L3.U13.L4.D7.L3.U3.R2.U.R" +
      "13.D9.L12.",
  },
};
