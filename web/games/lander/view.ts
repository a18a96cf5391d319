import { LanderFigure, Parts } from "../../../core-as/games/lander/abi.ts";
import type { Readout, View } from "../../ui/game/view.ts";
import { FlightSummary } from "./flight_summary.tsx";
import { formatFigure } from "./format_figure.ts";
import { GuideToggle } from "./guide_toggle.tsx";
import { LanderPainter } from "./painter.ts";
import { burnsLayer } from "./planned_burns.ts";
import { landerTexts as texts } from "./texts.ts";

function readout(name: "fuel" | "speed" | "height", slot: LanderFigure, parts: Parts): Readout {
  return {
    label: () => texts.value[name],
    value: (scene) => formatFigure(scene.figure(slot), parts),
  };
}

export const view: View = {
  texts,
  group: "originals",
  createPainter: (scene) => new LanderPainter(scene),
  readouts: [
    {
      ...readout("fuel", LanderFigure.Fuel, Parts.Fuel),
      gauge: (scene) => scene.figure(LanderFigure.Fuel) / Parts.Fuel / Number(scene.options.fuel),
    },
    readout("speed", LanderFigure.Speed, Parts.Speed),
    readout("height", LanderFigure.Height, Parts.Height),
  ],
  readoutEverySteps: 20,
  hum: { sound: "rumble", isOn: (scene) => scene.figure(LanderFigure.Firing) === 1 },
  picture: { seed: 1, inputs: "137.190T" },
  Overlay: GuideToggle,
  Summary: FlightSummary,
  planLayer: burnsLayer,
};
