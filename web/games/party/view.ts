import { CrowdQuestion, Pace } from "../../../core-as/abi/crowd.ts";
import { PartyQuestion } from "../../../core-as/games/party/abi.ts";
import { timeLeft } from "../../ui/game/time_left.ts";
import type { View } from "../../ui/game/view.ts";
import { PartyPainter } from "./painter.ts";
import { partyTexts as texts } from "./texts.ts";

export const view: View = {
  texts,
  group: "together",
  createPainter: (scene, audience) => new PartyPainter(scene, audience),
  readouts: [
    {
      label: () => texts.value.rank,
      value: (scene) => scene.probe(PartyQuestion.RankOf, scene.seat),
    },
    { label: () => texts.value.time, value: timeLeft },
  ],
  hum: {
    sound: "hiss",
    isOn: (scene) => scene.probe(CrowdQuestion.PaceOf, scene.seat) === Pace.Boost,
  },
  picture: {
    options: { size: 18, players: 4 },
    seed: 194,
    inputs: [
      ".D.R.U6.R3.D14.LUL4.D.L2.U7.LD.",
      "D.R.D2.L.U3.LU.R4.UL.D.RUR6.D7.L3.DRDR.U.",
      "DR.U3.L.D.R.U2.L6.D2.LDR5.DL2.U4.L.DLDRDR2.U",
      "U2.LUR.URURUL.U5.LDLD.L.ULULU.R9.D5.L3.U",
    ],
    crop: { zoom: 1.05, x: 0.5, y: 0.5 },
  },
};
