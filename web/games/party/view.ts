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
  picture: { seed: 1, inputs: "3." },
};
