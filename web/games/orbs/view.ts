import { ColourRecord } from "../../ui/game/colour_record.tsx";
import type { View } from "../../ui/game/view.ts";
import { OrbsPainter } from "./painter.ts";
import { orbsTexts as texts } from "./texts.ts";

export const view: View = {
  texts,
  group: "originals",
  createPainter: (scene) => new OrbsPainter(scene),
  readouts: [
    { label: () => texts.value.eggs, value: (scene) => scene.length - 1 },
    { label: () => texts.value.worth, value: (scene) => scene.items()[0]?.value ?? 0 },
  ],
  picture: {
    crop: { zoom: 1.15, x: 0.52, y: 0.66 },
    seed: 47,
    inputs: "RD.LU6.L11.D13.R17.D9.L17.U24.R25.D4.L11.U10.R18.D24.L13.U26.R6.D34.L14.U41.L15." +
      "D7.L5.D13.R33.D9.R2.U25.L29.D17.R31.U5.R5.D10.L14.U28.R10.D27.L8.",
  },
  Summary: ColourRecord,
};
