import { BoardPainter } from "../../draw/board/mod.ts";
import type { View } from "../../ui/game/view.ts";
import { remixTexts as texts } from "./texts.ts";

export const view: View = {
  texts,
  group: "fast",
  createPainter: (scene) => new BoardPainter(scene),
  readouts: [],
  picture: { seed: 1, inputs: "3." },
};
