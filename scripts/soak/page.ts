// page.ts [MINUTES] [SEED]: uses the built page at random for MINUTES (5), in a real browser on the
// real clock, against a server of its own. Exits with 1 on any error or stuck screen.
// A seed fixes the draws, but not what is on screen when each is made, so a fault comes with its trail.

import { checkArgument } from "../arguments.ts";
import { Dice } from "../players/random.ts";
import { pickAction } from "./page/actions.ts";
import { checkScreen, checkWayOn } from "./page/checks.ts";
import { openTab } from "./page/tab.ts";
import { Tally } from "./tally.ts";

const ACTIONS_PER_WAY_ON = 30;
const TRAIL_LENGTH = 12;

const minutes = checkArgument("MINUTES", Deno.args[0] ?? "5", { min: 1, max: 600 });
const seed = checkArgument("SEED", Deno.args[1] ?? "1", { min: 0, max: 100_000 });

const dice = new Dice(seed);
await using tab = await openTab();
const trail: string[] = [];
const [actions, screens] = [new Tally(), new Tally()];
let faultCount = 0;

async function act(): Promise<void> {
  const [name, action] = pickAction(dice);
  actions.add(name);
  trail.push(`${tab.hash.slice(0, 70)}  ${name}`);
  trail[trail.length - 1] += ` ${await action(tab, dice) ?? ""}`;
  screens.add(await checkScreen(tab));
  if (trail.length % ACTIONS_PER_WAY_ON === 0) await checkWayOn(tab, dice);
}

async function report(faults: string[]): Promise<void> {
  faultCount += faults.length;
  const path = Deno.makeTempFileSync({ prefix: "coil-soak-", suffix: ".png" });
  await tab.page.screenshot({ path });
  console.log(`FAULT at ${tab.hash}, pictured in ${path}\n${faults.join("\n")}\nafter:`);
  for (const line of trail.slice(-TRAIL_LENGTH)) console.log(`  ${line}`);
}

for (const endMs = Date.now() + minutes * 60_000; Date.now() < endMs;) {
  await act().catch((error) => tab.faults.push(error.message));
  if (tab.faults.length === 0) continue;
  await report([...new Set(tab.faults.splice(0))]);
  await tab.startOver();
}

console.log(`actions: ${actions}\nscreens: ${screens}`);
console.log(`${minutes} min, seed ${seed}: ${trail.length} actions, ${faultCount} faults`);
if (faultCount > 0) Deno.exitCode = 1;
