// Records the golden replays of the games named. A golden pins a game's behaviour:
// once that is released, a change needs a new revision, not a new recording.

import { openGame } from "../../web/engine/mod.ts";
import { checkMode } from "../../web/engine/setup.ts";
import { firstAndLast } from "./goldens.ts";

const SEEDS = 20;
const MAX_STEPS = 3000;

async function record({ mode, options }, seed, chooseInput) {
  const game = await openGame(mode, options, { seed });
  while (game.status === "running" && game.steps < MAX_STEPS) game.step(chooseInput(game.state()));
  const replay = game.replay();
  game.close();
  return replay;
}

for (const mode of Deno.args.map(checkMode)) {
  // Where the ends of the menu would leave rules out, the player names more options.
  const { chooseInput, MORE_OPTIONS = [] } = await import(`./${mode}/player.ts`);
  const goldens = [];
  for (
    const setup of [...firstAndLast(mode), ...MORE_OPTIONS.map((options) => ({ mode, options }))]
  ) {
    const tries = [];
    for (let seed = 1; seed <= SEEDS; seed++) tries.push(await record(setup, seed, chooseInput));
    goldens.push(
      tries.reduce((best, each) =>
        (each.score - best.score || each.steps - best.steps) > 0 ? each : best
      ),
    );
  }
  const file = new URL(`${mode}/${mode}.${goldens[0].revision}.json`, import.meta.url);
  Deno.writeTextFileSync(file, `${JSON.stringify(goldens, null, 2)}\n`);
  console.log(mode, goldens.map(({ steps, score }) => `${steps} steps, score ${score}`).join("; "));
}
