import { computed } from "@preact/signals";
import { TileFigure } from "../../../core-as/abi/tiles.ts";
import { TrialFigure } from "../../../core-as/games/trial/abi.ts";
import { createTilePainter, showsWhole } from "../../draw/tiles/mod.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import type { View } from "../../ui/game/view.ts";
import { describeLevelFault } from "../../ui/level_faults/mod.ts";
import { isBuiltIn, levelAfter, setupOf, timeOf, titleOf, worldOf } from "./levels.ts";
import { Overlay } from "./overlay.tsx";
import { LevelPicker } from "./picker.tsx";
import { PICTURE } from "./picture.ts";
import { MedalSummary } from "./summary.tsx";
import { trialTexts as texts } from "./texts.ts";

const foodLeft = (scene: Scene): number => scene.figure(TileFigure.FoodLeft);

export const view: View = {
  texts: computed(() => ({
    ...texts.value,
    options: { level: { ...texts.value.options.level, describe: titleOf } },
  })),
  group: "fast",
  leadsGroup: true,
  createPainter: (scene) => createTilePainter(scene, worldOf(String(scene.options.level))),
  readouts: [{ label: () => texts.value.foodLeft, value: foodLeft }],
  picture: PICTURE,
  Overlay,
  zoom: ({ board }) => showsWhole(board) ? undefined : "after-end",
  Summary: MedalSummary,
  Picker: LevelPicker,
  describeFault: describeLevelFault,
  timing: {
    timeOf: ({ level }, score) => timeOf(String(level), score),
    elapsedMs: (scene) =>
      Math.min(scene.figure(TrialFigure.TimeMs), scene.figure(TrialFigure.LimitMs)),
    checkpointsLeft: foodLeft,
    checkpointMs: (scene) => scene.figure(TrialFigure.LastFoodMs),
    async pilotRun({ level }) {
      const id = String(level);
      return isBuiltIn(id) ? (await import("./recorded_runs.ts")).recordedRun(id) : undefined;
    },
  },
  campaign: {
    next({ options }) {
      const level = levelAfter(String(options.level), 1);
      return level ? setupOf(level) : undefined;
    },
    loadMap: async () => (await import("./map/map.tsx")).CampaignMap,
  },
};
