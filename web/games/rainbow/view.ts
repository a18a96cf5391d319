import { TurningPainter } from "../../draw/board/mod.ts";
import { ColourRecord } from "../../ui/game/colour_record.tsx";
import type { View } from "../../ui/game/view.ts";
import { RainbowPainter } from "./painter.ts";
import { rainbowTexts as texts } from "./texts.ts";

export const view: View = {
  texts,
  group: "originals",
  createPainter: (scene) => new TurningPainter(scene, (shown) => new RainbowPainter(shown)),
  readouts: [{ label: () => texts.value.length, value: (scene) => scene.length }],
  fillsBoard: true,
  picture: {
    crop: { zoom: 1.15, x: 0.5, y: 0.42 },
    seed: 46,
    inputs: "6.U5.L21.D14.R20.U3.L14.U4.R15.D.L21.D2.R5.U9.L2.D10.R8.D.L12.U4.R8.U12.L.D15.R9" +
      ".U12.L15.D14.R23.U11.L20.D11.R5.U10.R9.D4.L2.D3.R.U.LUR.DRU7.L13.D12.L7.U13.R19.",
  },
  Summary: ColourRecord,
};
