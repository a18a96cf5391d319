import { ArenaSlot, Pace } from "../../../../core-as/abi/arena.ts";
import { Slot } from "../../../../core-as/abi/slot.ts";
import { ArenaLook } from "../../../draw/games/arena/arena_look.ts";
import { WorldPainter } from "../../../draw/world/world_painter.ts";
import type { Core } from "../../../engine/core.ts";
import { lazy } from "../../lazy.tsx";
import { formatDuration } from "../../texts/durations.ts";
import { arenaTexts as texts } from "../../texts/en/arena.ts";
import type { View } from "../view.ts";
import { STEPS_PER_UPDATE } from "./beat.ts";

// One module holds both, so that the summary is at hand when the round ends.
const Standings = lazy(async () => (await import("./panels.tsx")).Standings);
const RoundSummary = lazy(async () => (await import("./panels.tsx")).RoundSummary);

function timeLeft(core: Core): string {
  const ms = core.slot(Slot.StepsLeft) * core.slot(Slot.IntervalMs);
  return formatDuration(1000 * Math.ceil(ms / 1000));
}

export const view: View = {
  texts,
  createPainter: (core) => new WorldPainter(new ArenaLook(core)),
  readouts: [
    { label: () => texts.value.length, value: (core) => core.slot(Slot.Length) },
    { label: () => texts.value.rank, value: (core) => core.own(ArenaSlot.Rank) },
    { label: () => texts.value.time, value: timeLeft },
  ],
  readoutEverySteps: STEPS_PER_UPDATE,
  hum: { sound: "hiss", isOn: (core) => core.own(ArenaSlot.Pace) === Pace.Boost },
  zoom: () => "after-end",
  picture: {
    options: { size: 64, rivals: 24 },
    seed: 12,
    inputs: "D5.L11.D2.R.ULURU6.RULU3.L5.U.LDL3.DL.D2.L.U3.R.",
  },
  Overlay: Standings,
  Summary: RoundSummary,
};
