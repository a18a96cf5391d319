import { createTilePainter } from "../../draw/tiles/mod.ts";
import type { View } from "../../ui/game/view.ts";
import { remixTexts as texts } from "./texts.ts";

export const view: View = {
  texts,
  group: "fast",
  createPainter: (scene) => createTilePainter(scene, 0),
  readouts: [],
  picture: { seed: 1, inputs: "3." },
};
