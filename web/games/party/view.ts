import { BoardPainter } from "../../draw/board/mod.ts";
import type { View } from "../../ui/game/view.ts";
import { partyTexts as texts } from "./texts.ts";

export const view: View = {
  texts,
  group: "together",
  createPainter: (scene) => new BoardPainter(scene),
  readouts: [],
  picture: { seed: 1, inputs: "3." },
};
