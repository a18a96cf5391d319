import { LanderSlot, Parts } from "../../../../core-as/abi/lander.ts";
import { LanderPainter } from "../../../draw/games/lander/lander_painter.ts";
import { lazy } from "../../lazy.tsx";
import { landerTexts as texts } from "../../texts/en/lander.ts";
import type { Readout, View } from "../view.ts";
import { figure } from "./figure.ts";

// One module holds all that loads late, so that the summary is at hand when the flight ends.
const loadLater = (): Promise<typeof import("./later.ts")> => import("./later.ts");

function readout(name: "fuel" | "speed" | "height", slot: LanderSlot, parts: Parts): Readout {
  return { label: () => texts.value[name], value: (core) => figure(core.own(slot), parts) };
}

export const view: View = {
  texts,
  createPainter: (core) => new LanderPainter(core, async () => (await loadLater()).details),
  readouts: [
    {
      ...readout("fuel", LanderSlot.Fuel, Parts.Fuel),
      gauge: (core) => core.own(LanderSlot.Fuel) / Parts.Fuel / Number(core.setup.options.fuel),
    },
    readout("speed", LanderSlot.Speed, Parts.Speed),
    readout("height", LanderSlot.Height, Parts.Height),
  ],
  readoutEverySteps: 20,
  hum: { sound: "rumble", isOn: (core) => core.own(LanderSlot.Firing) === 1 },
  picture: { seed: 1, inputs: "137.190T" },
  Overlay: lazy(async () => (await loadLater()).GuideToggle),
  Summary: lazy(async () => (await loadLater()).FlightSummary),
};
