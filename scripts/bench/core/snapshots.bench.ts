import { resourceUsage } from "node:process";
import { catalog, type Mode, openGame } from "../../../web/engine/mod.ts";
import { inputTexts } from "../../../web/engine/replay/format.ts";
import { eachInput } from "../../../web/engine/replay/runs.ts";
import { type Figure, rounded } from "../report.ts";
import { sideBySide } from "../timing.ts";

const ROUNDS = 15;
const STEPS = 500;

/**
 * Library steps against saves and restores, as many of each, in a game that the autopilot has begun.
 * Page faults are shown too. If the system's allocator hands the memory of dropped snapshots back,
 * which depends on all that the process did before, each save faults on every page and costs several times as much.
 */
async function againstSteps(mode: Mode, repeats: number, atMost: number): Promise<Figure> {
  const piloted = await openGame(mode, {}, { seed: 1, pilot: true });
  piloted.autopilot(STEPS);
  const game = await openGame(mode, {}, { seed: 1 });
  const inputs = [...eachInput(inputTexts(piloted.replay())[0], catalog[mode].inputs)];
  const start = game.save();
  const faultsBefore = resourceUsage().minorPageFault;
  const ms = await sideBySide({
    stepping(): void {
      for (let repeat = 0; repeat < repeats; repeat++) {
        game.restore(start);
        for (const input of inputs) game.step(input);
      }
      if (game.hash !== piloted.hash) throw new Error("the steps are not the autopilot's");
    },
    saving(): void {
      for (let count = 0; count < repeats * inputs.length; count++) game.restore(game.save());
    },
  }, ROUNDS);
  const savesARound = repeats * inputs.length;
  const faults = (resourceUsage().minorPageFault - faultsBefore) / (ROUNDS + 1) / savesARound;
  const each = (ms: number): string => `${rounded(1000 * ms / savesARound)} µs`;
  return {
    name: `${mode}: a save and a restore`,
    value: ms.saving / ms.stepping,
    unit: "steps",
    atMost,
    detail: `${each(ms.saving)} against ${each(ms.stepping)}; ` +
      `${start.bytes} bytes and ${faults.toFixed(1)} page faults a save`,
  };
}

export default async function* (): AsyncIterable<Figure> {
  yield await againstSteps("classic", 100, 20);
  yield await againstSteps("arena", 1, 10);
}
