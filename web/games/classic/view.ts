import { ClassicFigure } from "../../../core-as/games/classic/abi.ts";
import { BoardPainter, TurningPainter } from "../../draw/board/mod.ts";
import type { View } from "../../ui/game/view.ts";
import { picture } from "./picture.ts";
import { classicTexts as texts } from "./texts.ts";

export const view: View = {
  texts,
  group: "originals",
  createPainter: (scene) => new TurningPainter(scene, (shown) => new BoardPainter(shown)),
  readouts: [
    { label: () => texts.value.foods, value: (scene) => scene.figure(ClassicFigure.FoodsEaten) },
    { label: () => texts.value.bombs, value: (scene) => scene.figure(ClassicFigure.BombsEaten) },
    {
      label: () => texts.value.options.level.label,
      value: (scene) => Number(scene.options.level),
    },
  ],
  fillsBoard: true,
  picture,
};
