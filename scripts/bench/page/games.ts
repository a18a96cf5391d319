// Which games the page's benchmarks play, on what options, and how often.

import { type Heading, turnDirection } from "../../../web/engine/binding/inputs.ts";
import type { Options } from "../../../web/engine/binding/options.ts";
import { type Mode, MODES } from "../../../web/engine/catalog.ts";
import { checkSetup, type Setup, setupKey } from "../../../web/engine/setup.ts";

/** Each figure is the median of this many runs. */
export const RUNS = Number(Deno.env.get("COIL_BENCH_RUNS") ?? 5);

/** A slowdown of the CPU, the setting of the resolution, and the share of frames that must then be drawn. */
export interface Slowing {
  readonly slowdown: number;
  readonly resolution: "sharp" | "auto";
  readonly atLeast: number;
}

const SLOWINGS: Slowing[] = [
  { slowdown: 6, resolution: "sharp", atLeast: 95 },
  { slowdown: 12, resolution: "auto", atLeast: 85 },
];

/** Both, unless `COIL_BENCH_SLOWDOWN` names one. */
export function chosenSlowings(): Slowing[] {
  const only = Deno.env.get("COIL_BENCH_SLOWDOWN");
  return SLOWINGS.filter(({ slowdown }) => !only || Number(only) === slowdown);
}

/** The most demanding options of each game's menu. */
const HARDEST: Record<Mode, Options> = {
  classic: { level: 9 },
  orbs: {},
  rainbow: {},
  rush: { size: "large" },
  lander: {},
  sandbox: { width: 1024, height: 1024, foods: 65_536, ms: 70 },
  turbo: { level: 10 },
  expanse: { size: 4096 },
  arena: { size: 2048, rivals: 4095 },
  trial: { level: "4-8" },
  remix: { twists: "portals,wings,poison,dark", size: "large", speed: "fast", foods: 5 },
  party: { players: 4, rivals: 12, size: 48, ms: 70 },
};

/** Trials is measured on its largest level as well as on its fastest. */
const LARGEST_TRIAL = checkSetup("trial", { level: "5-8" });

export function hardest(mode: Mode): Setup {
  return checkSetup(mode, HARDEST[mode]);
}

/** Every game, unless `COIL_BENCH_GAMES` names some. */
export function chosenModes(): Mode[] {
  const only = Deno.env.get("COIL_BENCH_GAMES")?.split(",");
  return MODES.filter((mode) => only?.includes(mode) ?? true);
}

export function chosenSetups(): Setup[] {
  return chosenModes().flatMap((mode) =>
    mode === "trial" ? [hardest(mode), LARGEST_TRIAL] : [hardest(mode)]
  );
}

/** What a setup's figures are called. */
export function nameOf({ mode, options }: Setup): string {
  return mode === "trial" ? `${mode} ${options.level}` : mode;
}

export function linkTo(setup: Setup, seed: number): string {
  const key = setupKey(setup);
  return `#/play/${key}${key.includes("?") ? "&" : "?"}seed=${seed}`;
}

/** The games whose boards turn on the benchmarks' upright screen. */
export function isTurned(mode: Mode): boolean {
  return ["classic", "rainbow", "turbo"].includes(mode);
}

/** The key that steers that way in the rules. */
export function keyOf(mode: Mode, inRules: Heading): string {
  const heading = turnDirection(inRules, isTurned(mode) ? 1 : 0);
  return `Arrow${heading[0].toUpperCase()}${heading.slice(1)}`;
}
