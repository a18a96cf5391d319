import { BoardPainter } from "../../draw/board/mod.ts";
import type { View } from "../../ui/game/view.ts";
import { describeLevelFault } from "../../ui/level_faults/mod.ts";
import { trialTexts as texts } from "./texts.ts";

export const view: View = {
  texts,
  group: "fast",
  createPainter: (scene) => new BoardPainter(scene),
  readouts: [],
  describeFault: describeLevelFault,
  picture: { seed: 1, inputs: "3." },
};
