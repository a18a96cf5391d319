import { ClassicFigure } from "../../../core-as/games/classic/abi.ts";
import { BoardPainter } from "../../draw/board/mod.ts";
import type { View } from "../../ui/game/view.ts";
import { classicTexts as texts } from "./texts.ts";

export const view: View = {
  texts,
  group: "originals",
  createPainter: (scene) => new BoardPainter(scene),
  readouts: [
    { label: () => texts.value.foods, value: (scene) => scene.figure(ClassicFigure.FoodsEaten) },
    { label: () => texts.value.bombs, value: (scene) => scene.figure(ClassicFigure.BombsEaten) },
    {
      label: () => texts.value.options.level.label,
      value: (scene) => Number(scene.options.level),
    },
  ],
  fillsBoard: true,
  // A long snake closing on a prize. The README's picture shows this moment too.
  picture: {
    crop: { zoom: 1.06, x: 0.5, y: 0.48 },
    seed: 385,
    inputs: "U.R5.D.L15.UR15.DL8.U2.R2.UR2.DLDL8.UR.UR2.U3.L2.D.L3.U2.R16.D2.LDL10.D2.R9.U7.L15.D" +
      "5.R3.U2.R12.D6.LU5.L10.U.LD2.L.DRDR6.UR2.DRU6.R2.D8.L16.U2.R7.DL6.DR7.U3.L.U.R.UR6.D.",
  },
};
