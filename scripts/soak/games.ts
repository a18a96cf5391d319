// games.ts [GAMES] [MODE…]: the pilot, a random player, and the two in turns play GAMES games of each
// mode (1,000) on small boards. States are checked on the way, and each game is played again on the
// plain core. Exits with 1 on any fault.

import { catalog, type Mode, MODES } from "../../web/engine/catalog.ts";
import type { Game } from "../../web/engine/game.ts";
import { menuSetups } from "../../web/engine/menu.ts";
import { openGame } from "../../web/engine/open.ts";
import type { Options } from "../../web/engine/options.ts";
import { verifyReplay } from "../../web/engine/replay/verify.ts";
import { checkValue } from "../../web/engine/setup.ts";
import { randomFrom } from "../tune/random.ts";
import { brokenInvariants } from "./invariants.ts";

type Between = (least: number, most: number) => number;

/** Plays a few steps. The state is checked after each turn. */
type Player = (game: Game, between: Between) => void;

/** One game in so many may run long; the rest are stopped early, to keep the soak short. */
const GAMES_PER_LONG_GAME = 100;
const STEP_LIMITS = { short: 500, long: 20_000 };

/** Where the menu's boards are too large to play by the thousand. */
const SMALL_BOARDS: Partial<Record<Mode, (between: Between) => Options>> = {
  sandbox: (between) => ({
    width: between(4, 9),
    height: between(4, 9),
    foods: between(1, 4),
    walls: between(0, 1) === 1,
  }),
  expanse: (between) => ({
    size: between(64, 100),
    terrain: ["open", "rocks", "labyrinth"][between(0, 2)],
  }),
  arena: (between) => ({ size: between(32, 64), rivals: between(1, 16) }),
};

const pilot: Player = (game, between) => void game.autopilot(between(1, 100));

const random: Player = (game, between) => {
  const { inputs } = catalog[game.mode];
  game.run(inputs[between(0, inputs.length - 1)], between(1, 4));
};

const both: Player = (game, between) => (between(0, 1) ? pilot : random)(game, between);

const PLAYERS = Object.entries({ pilot, random, both });

async function playChecked(game: Game, player: Player, between: Between): Promise<void> {
  const stepLimit = STEP_LIMITS[game.seed % GAMES_PER_LONG_GAME === 0 ? "long" : "short"];
  while (game.status === "running" && game.steps < stepLimit) {
    player(game, between);
    const broken = brokenInvariants(game.state(2));
    if (broken.length > 0) throw new Error(`at step ${game.steps}, not so: ${broken.join("; ")}`);
  }
  if (game.mode === "sandbox" && player === pilot && game.status === "lost") {
    throw new Error("the pilot lost");
  }
  await verifyReplay(game.replay());
}

async function soak(mode: Mode, games: number): Promise<void> {
  const menu = menuSetups(mode);
  const totals = { won: 0, lost: 0, running: 0, steps: 0, faults: 0 };
  for (let seed = 0; seed < games; seed++) {
    const draw = randomFrom(seed);
    const between: Between = (least, most) => least + Math.floor(draw() * (most - least + 1));
    const options = SMALL_BOARDS[mode]?.(between) ?? menu[between(0, menu.length - 1)].options;
    const [name, player] = PLAYERS[seed % PLAYERS.length];
    const game = await openGame(mode, options, { seed, pilot: true });
    try {
      await playChecked(game, player, between);
    } catch (error) {
      console.error(`${mode} ${JSON.stringify(options)}, seed ${seed}, ${name}: ${error}`);
      totals.faults++;
      Deno.exitCode = 1;
    }
    totals[game.status]++;
    totals.steps += game.steps;
    game.close();
  }
  const { won, lost, running, steps, faults } = totals;
  console.log(
    `${mode}: ${won} won, ${lost} lost, ${running} stopped; ${steps} steps, ${faults} faults`,
  );
}

const [games = "1000", ...modes] = Deno.args;
checkValue("soak", "games", Number(games), { min: 1, max: 100_000 });
for (const mode of modes.length > 0 ? modes : MODES) {
  await soak(checkValue<Mode>("soak", "game", mode, MODES), Number(games));
}
