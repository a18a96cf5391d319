// trial.ts [--tries N] [--write] [LEVEL…]: the pilot and simulated players play levels, given by their
// ids or as files; by default, every built-in one. With --write, the figures of those that are built in
// go into the table of medals, and the pilot's wins into its recorded runs.
// Exits with 1 if the pilot loses a level, or no simulated player wins it.

import { parseArgs } from "node:util";
import { LEVEL_IDS, levelText } from "../../web/engine/binding/tiles/campaign.ts";
import { readLevel } from "../../web/engine/binding/tiles/read_level.ts";
import { type LevelVerdict, solveLevel } from "../../web/engine/solve_level.ts";
import type { LevelFigures } from "../../web/games/trial/campaign.ts";
import { checkArgument } from "../arguments.ts";
import { type Tries, tryLevel } from "../players/trial/tries.ts";
import { writeFigures, writeRun } from "./trial_files.ts";

const USUAL_ERROR_MS = 40;
const SKILLED_ERROR_MS = 20;
const MEDAL_STEP_MS = 100;
/** Runs coincide if this share of the wins repeat another. */
const COINCIDING_SHARE = 0.05;
const DEATHS_SHOWN = 3;

const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;

function timeAt({ timesMs }: Tries, share: number): number | undefined {
  return timesMs[Math.floor(share * timesMs.length)];
}

function describeVerdict(answer: LevelVerdict): string {
  if (answer.verdict === "won") {
    return `wins in ${seconds(answer.timeMs)}, ${answer.replay.steps} steps`;
  }
  if (answer.verdict === "unknown") return "finds no way";
  return `cannot reach the ${answer.reason} at ${answer.x},${answer.y}`;
}

function describeTries(tries: Tries): string {
  const { count, timesMs, deaths } = tries;
  if (!tries.knowsWay) return "finds no route that wins in time without boost";
  const parts = [`wins ${Math.round(100 * timesMs.length / count)}% of ${count}`];
  if (timesMs.length > 0) {
    parts.push(
      `median ${seconds(timeAt(tries, 0.5)!)}, best tenth ${seconds(timeAt(tries, 0.1)!)}`,
    );
  }
  const commonest = deaths.slice(0, DEATHS_SHOWN).map(([where, count]) => `${count} × ${where}`);
  if (deaths.length > 0) parts.push(`loses ${commonest.join(", ")}`);
  return parts.join("; ");
}

/** Silver is the usual player's median, and gold the skilled one's best tenth. Each medal is slower than the next. */
function figuresOf(
  limit: number,
  pilotMs: number,
  usual: Tries,
  skilled: Tries,
): LevelFigures | undefined {
  const [best, median] = [
    timeAt(skilled, 0.1) ?? timeAt(usual, 0.1),
    timeAt(usual, 0.5) ?? timeAt(skilled, 0.9),
  ];
  if (best === undefined || median === undefined) return undefined;
  const roundUp = (ms: number): number => MEDAL_STEP_MS * Math.ceil(ms / MEDAL_STEP_MS);
  const goldMs = roundUp(Math.max(best, pilotMs + 1));
  const coincide = [usual, skilled].some(({ repeats, timesMs }) =>
    repeats > COINCIDING_SHARE * timesMs.length
  );
  return { limit, silverMs: roundUp(Math.max(median, goldMs + 1)), goldMs, pilotMs, coincide };
}

/** False if the level is not fit to ship. */
async function tune(name: string, tries: number | undefined, writes: boolean): Promise<boolean> {
  const isBuiltIn = LEVEL_IDS.includes(name);
  const level = isBuiltIn ? name : Deno.readTextFileSync(name);
  const { name: title, limit } = readLevel(await levelText(level));
  const answer = await solveLevel(level);
  console.log(`${name}  ${title}\n  pilot   ${describeVerdict(answer)}`);
  if (answer.verdict !== "won") return false;
  const usual = await tryLevel(level, USUAL_ERROR_MS, tries);
  console.log(`  ±${USUAL_ERROR_MS} ms  ${describeTries(usual)}`);
  const skilled = await tryLevel(level, SKILLED_ERROR_MS, tries);
  console.log(`  ±${SKILLED_ERROR_MS} ms  ${describeTries(skilled)}`);
  const figures = figuresOf(limit, answer.timeMs, usual, skilled);
  if (!figures) return false;
  const runs = figures.coincide ? "honest runs coincide" : "honest runs differ";
  console.log(
    `  medals  silver ${seconds(figures.silverMs)}, gold ${seconds(figures.goldMs)}; ${runs}`,
  );
  if (writes && isBuiltIn) {
    writeFigures(name, figures);
    writeRun(name, answer.replay);
  }
  return true;
}

try {
  const { values, positionals } = parseArgs({
    args: Deno.args,
    options: { tries: { type: "string" }, write: { type: "boolean", default: false } },
    allowPositionals: true,
  });
  const tries = values.tries === undefined
    ? undefined
    : checkArgument("--tries", values.tries, { min: 1, max: 10_000 });
  for (const name of positionals.length > 0 ? positionals : LEVEL_IDS) {
    if (!await tune(name, tries, values.write)) Deno.exitCode = 1;
  }
} catch (error) {
  console.error((error as Error).message);
  Deno.exit(2);
}
