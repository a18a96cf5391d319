import { ClassicSlot } from "../../../../core-as/abi/classic.ts";
import { BoardPainter } from "../../../draw/board/board_painter.ts";
import { classicTexts as texts } from "../../texts/en/classic.ts";
import type { View } from "../view.ts";
import { picture } from "./picture.ts";

export const view: View = {
  texts,
  createPainter: (core) => new BoardPainter(core),
  readouts: [
    { label: () => texts.value.foods, value: (core) => core.own(ClassicSlot.FoodsEaten) },
    { label: () => texts.value.bombs, value: (core) => core.own(ClassicSlot.BombsEaten) },
    {
      label: () => texts.value.options.level.label,
      value: (core) => Number(core.setup.options.level),
    },
  ],
  picture,
};
