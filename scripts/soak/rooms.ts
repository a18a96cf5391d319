// rooms.ts [ROOMS] [SEED]: simulated people use ROOMS rooms (200) at random, twelve at a time, on a
// server of its own on loopback. Exits with 1 on any fault, or if the server holds anything afterwards.
// The first room has SEED (1), and each the next. That fixes the draws but neither the timing nor the
// rounds' seeds, so a fault comes with its trail.

import { checkArgument } from "../arguments.ts";
import { Dice } from "../players/random.ts";
import { pickAction } from "./rooms/actions.ts";
import { checkRoom } from "./rooms/checks.ts";
import { openSite } from "./rooms/site.ts";
import { SoakedRoom } from "./rooms/soaked_room.ts";
import { Tally } from "./tally.ts";

const ROOMS_AT_ONCE = 12;
const ACTIONS_PER_ROOM = 40;
const TRAIL_LENGTH = 12;

const rooms = checkArgument("ROOMS", Deno.args[0] ?? "200", { min: 1, max: 100_000 });
const firstSeed = checkArgument("SEED", Deno.args[1] ?? "1", { min: 0, max: 100_000 });

await using site = await openSite();
const [actions, checked] = [new Tally(), new Tally()];
let faultCount = 0;

function report(where: string, faults: string[], trail: string[] = []): void {
  if (faults.length === 0) return;
  faultCount += faults.length;
  console.log(`FAULT in ${where}\n${[...new Set(faults)].join("\n")}`);
  for (const line of trail.slice(-TRAIL_LENGTH)) console.log(`  after ${line}`);
}

async function soakRoom(seed: number): Promise<void> {
  const dice = new Dice(seed);
  await using room = await SoakedRoom.open(site.url, dice);
  const trail: string[] = [];
  try {
    while (trail.length < ACTIONS_PER_ROOM && room.faults.length === 0) {
      const [name, action] = pickAction(room, dice);
      actions.add(name);
      trail.push(`${name} (${room.state.game.mode}, ${room.state.phase})`);
      await action(room, dice);
      if (room.state.phase !== "playing") await checkRoom(room, checked);
    }
  } catch (error) {
    room.faults.push((error as Error).stack!);
  }
  report(`the room of seed ${seed}`, room.faults, trail);
}

const seeds = Array.from({ length: rooms }, (_, place) => firstSeed + place).values();
await Promise.all(Array.from({ length: ROOMS_AT_ONCE }, async () => {
  for (const seed of seeds) await soakRoom(seed);
}));
await site.untilEmpty();
report("the server", site.faults);

console.log(`actions: ${actions}\nchecked: ${checked}`);
console.log(`${rooms} rooms from seed ${firstSeed}: ${faultCount} faults`);
if (faultCount > 0) Deno.exitCode = 1;
