import type { VNode } from "preact";
import { LanderSlot, Parts } from "../../../../core-as/abi/lander.ts";
import { type Details, LanderPainter } from "../../../draw/games/lander/lander_painter.ts";
import type { Live } from "../../../play/live.ts";
import { useLoaded } from "../../hooks.ts";
import { lazy } from "../../lazy.tsx";
import { landerTexts as texts } from "../../texts/en/lander.ts";
import { figure } from "./figure.ts";
import type { Readout, View } from "../view.ts";

/** The first frames have the network to themselves. */
const LATER_MS = 200;

let details: Details | undefined;

const GuideToggle = lazy(async () => {
  const later = await import("./later.ts");
  details = later.details;
  return later.GuideToggle;
});

function Overlay({ live }: { live: Live }): VNode | null {
  const due = useLoaded(() => new Promise((resolve) => setTimeout(resolve, LATER_MS, true)), []);
  return due.value ? <GuideToggle live={live} /> : null;
}

function readout(name: "fuel" | "speed" | "height", slot: LanderSlot, parts: Parts): Readout {
  return { label: () => texts.value[name], value: (core) => figure(core.own(slot), parts) };
}

export const view: View = {
  texts,
  createPainter: (core) => new LanderPainter(core, () => details),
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
  Overlay,
  Summary: lazy(async () => (await import("./later.ts")).FlightSummary),
};
