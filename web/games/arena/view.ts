import { Pace } from "../../../core-as/abi/crowd.ts";
import { ArenaFigure } from "../../../core-as/games/arena/abi.ts";
import { WorldPainter } from "../../draw/world/mod.ts";
import { timeLeft } from "../../ui/game/time_left.ts";
import type { View } from "../../ui/game/view.ts";
import { ArenaLook } from "./look.ts";
import { RoundSummary, Standings, STEPS_PER_UPDATE } from "./standings.tsx";
import { arenaTexts as texts } from "./texts.ts";

export const view: View = {
  texts,
  group: "vast",
  leadsGroup: true,
  createPainter: (scene) => new WorldPainter(new ArenaLook(scene)),
  readouts: [
    { label: () => texts.value.length, value: (scene) => scene.length },
    { label: () => texts.value.rank, value: (scene) => scene.figure(ArenaFigure.Rank) },
    { label: () => texts.value.time, value: timeLeft },
  ],
  readoutEverySteps: STEPS_PER_UPDATE,
  hum: { sound: "hiss", isOn: (scene) => scene.figure(ArenaFigure.Pace) === Pace.Boost },
  zoom: () => "after-end",
  picture: {
    options: { size: 48, rivals: 30 },
    seed: 154,
    inputs:
      "D.L4.D3.RDL.UL5.U3.RD.R.UR.U2.L2.D.LD.R.UR.UR.DR3.U2.L.U.L2.D.RDR.DLD.RDR2.DR.U3.lD.lU.L2.D.R",
  },
  Overlay: Standings,
  Summary: RoundSummary,
};
