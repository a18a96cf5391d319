import { LanderSlot, Parts } from "../../../core-as/abi/lander.ts";
import { LanderPainter } from "../../draw/games/lander/lander_painter.ts";
import { lazy } from "../lazy.tsx";
import { landerTexts as texts } from "../texts/en/lander.ts";
import { figure } from "./lander/figure.ts";
import { guideIsOn } from "./lander/guide_setting.ts";
import type { Readout, View } from "./view.ts";

function readout(name: "fuel" | "speed" | "height", slot: LanderSlot, parts: Parts): Readout {
  return { label: () => texts.value[name], value: (core) => figure(core.own(slot), parts) };
}

export const view: View = {
  texts,
  createPainter: (core) =>
    new LanderPainter(core, {
      figure,
      guideIsOn: () => guideIsOn.peek(),
      words: () => texts.peek(),
    }),
  readouts: [
    {
      ...readout("fuel", LanderSlot.Fuel, Parts.Fuel),
      gauge: (core) => core.own(LanderSlot.Fuel) / Parts.Fuel / Number(core.setup.options.fuel),
    },
    readout("speed", LanderSlot.Speed, Parts.Speed),
    readout("height", LanderSlot.Height, Parts.Height),
  ],
  picture: { seed: 1, inputs: "137.190T" },
  // One module holds both, so that the summary is at hand when the flight ends.
  Overlay: lazy(async () => (await import("./lander/panels.ts")).GuideToggle),
  Summary: lazy(async () => (await import("./lander/panels.ts")).FlightSummary),
};
