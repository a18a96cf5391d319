import type { View } from "../../ui/game/view.ts";
import { heatOf, RushPainter } from "./painter.ts";
import { rushTexts as texts } from "./texts.ts";

export const view: View = {
  texts,
  group: "originals",
  createPainter: (scene) => new RushPainter(scene),
  readouts: [
    { label: () => texts.value.foods, value: (scene) => scene.length - 1 },
    {
      label: () => texts.value.stepTime,
      value: (scene) => texts.value.milliseconds(scene.intervalMs),
      gauge: heatOf,
    },
  ],
  fillsBoard: true,
  picture: {
    crop: { zoom: 1.1, x: 0.5, y: 0.5 },
    seed: 5,
    inputs: "15.D3.L10.U11.R10.D7.RD7.L6.U.RU13.R.D14.L8.U11.R10.D9.L3.U13.L4.D7.L3.U3.R2.U.R" +
      "13.D9.L12.",
  },
};
