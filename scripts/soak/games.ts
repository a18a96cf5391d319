// games.ts [GAMES] [MODE…]: the pilot, a random player and mixtures of the two play GAMES games of each
// mode (1,000) to their ends, on small boards. States are checked on the way, and each game is played
// again on the plain core. Exits with 1 on any fault.

import type { Options } from "../../web/engine/binding/options.ts";
import { writeLevel } from "../../web/engine/binding/tiles/level.ts";
import { TWISTS } from "../../web/engine/binding/tiles/symbols.ts";
import { catalog, type Mode, MODES } from "../../web/engine/catalog.ts";
import type { Game } from "../../web/engine/game.ts";
import { menuSetups } from "../../web/engine/menu.ts";
import { openGame } from "../../web/engine/open.ts";
import { verifyReplay } from "../../web/engine/replay/verify.ts";
import { checkArgument } from "../arguments.ts";
import { Dice } from "../players/random.ts";
import { brokenInvariants } from "./invariants.ts";
import { randomLevel } from "./random_level.ts";

/** Plays a few steps. The state is checked after each turn. */
type Player = (game: Game, dice: Dice) => void;

/** A game that could go on for ever is stopped here. The pilot fills Rush's largest board in fewer. */
const MAX_STEPS = 60_000;

const TWIST_PAIRS = TWISTS.flatMap((one, first) =>
  TWISTS.slice(first + 1).map((other) => [one, other])
);

/** Where the menu's boards are too large to play by the thousand, or too few. */
const SMALL_BOARDS: Partial<Record<Mode, (dice: Dice, game: number) => Options>> = {
  sandbox: (dice) => ({
    width: dice.between(4, 16),
    height: dice.between(4, 16),
    foods: dice.between(1, 4),
    walls: dice.oneIn(2),
  }),
  expanse: (dice) => ({
    size: dice.between(64, 100),
    terrain: dice.pick(["open", "rocks", "labyrinth"]),
  }),
  arena: (dice) => ({ size: dice.between(32, 64), rivals: dice.between(1, 16) }),
  trial: (dice) => ({ level: writeLevel(randomLevel(dice)) }),
  remix: (dice, game) => ({
    // Every pair in turn, between larger mixes.
    twists:
      (game % 2 ? TWISTS.filter(() => dice.oneIn(2)) : TWIST_PAIRS[game / 2 % TWIST_PAIRS.length])
        .join(),
    size: dice.pick(["small", "small", "medium"]),
    foods: dice.pick([1, 3, 5]),
  }),
  party: (dice) => ({
    size: dice.between(16, 32),
    players: dice.between(1, 4),
    rivals: dice.between(0, 4),
    seconds: 30,
  }),
};

const pilot: Player = (game, dice) => void game.autopilot(dice.between(1, 100));

const random: Player = (game, dice) =>
  void game.run(dice.pick(catalog[game.mode].inputs), dice.between(1, 4));

const both: Player = (game, dice) => (dice.oneIn(2) ? pilot : random)(game, dice);

/** A random turn soon ends a game, so only rare ones, thousands of steps apart, meet late play. */
const mostlyPilot: Player = (game, dice) => (dice.oneIn(40) ? random : pilot)(game, dice);

const PLAYERS = Object.entries({ pilot, random, both, mostlyPilot });

async function playChecked(game: Game, player: Player, dice: Dice): Promise<void> {
  while (game.status === "running" && game.steps < MAX_STEPS) {
    player(game, dice);
    const broken = brokenInvariants(game);
    if (broken.length > 0) throw new Error(`at step ${game.steps}, not so: ${broken.join("; ")}`);
  }
  if (game.mode === "sandbox" && player === pilot && game.status !== "won") {
    throw new Error("the pilot did not win");
  }
  await verifyReplay(game.replay());
}

async function soak(mode: Mode, games: number): Promise<void> {
  const menu = menuSetups(mode);
  const totals = { won: 0, lost: 0, running: 0, steps: 0, longest: 0, faults: 0 };
  for (let seed = 0; seed < games; seed++) {
    const dice = new Dice(seed);
    const options = SMALL_BOARDS[mode]?.(dice, seed) ?? dice.pick(menu).options;
    const [name, player] = dice.pick(PLAYERS);
    const game = await openGame(mode, options, { seed, pilot: true });
    try {
      await playChecked(game, player, dice);
    } catch (error) {
      console.error(`${mode} ${JSON.stringify(options)}, seed ${seed}, ${name}: ${error}`);
      totals.faults++;
      Deno.exitCode = 1;
    }
    totals[game.status]++;
    totals.steps += game.steps;
    totals.longest = Math.max(totals.longest, game.steps);
    game.close();
  }
  const { won, lost, running, steps, longest, faults } = totals;
  console.log(
    `${mode}: ${won} won, ${lost} lost, ${running} stopped; ` +
      `${steps} steps, ${longest} in the longest; ${faults} faults`,
  );
}

const [gamesText = "1000", ...modeTexts] = Deno.args;
const games = checkArgument("GAMES", gamesText, { min: 1, max: 100_000 });
const modes = modeTexts.map((text) => checkArgument<Mode>("MODE", text, MODES));
for (const mode of modes.length > 0 ? modes : MODES) await soak(mode, games);
