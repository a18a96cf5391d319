// expanse.ts [GAMES] [SIZE]: simulated players play GAMES games (20) of each terrain at one size (1,024).
// Prints the figures by which the clock is tuned.

import { ExpanseFigure } from "../../core-as/games/expanse/abi.ts";
import type { Game } from "../../web/engine/game.ts";
import { openGame } from "../../web/engine/open.ts";
import { checkArgument } from "../arguments.ts";
import { percentile } from "../bench/timing.ts";
import { ExpansePlayer, foodsInView } from "../players/expanse/player.ts";
import { Dice } from "../players/random.ts";
import { SCREEN_RADIUS } from "../players/screen.ts";
import { seedsToPlay } from "./shared.ts";

const MAX_SECONDS = 600;
/** `errorMs` is the standard deviation of a key's timing. The forager goes after most food in sight. */
const PLAYERS = {
  keyboard: { errorMs: 25, foodDetour: 4 },
  thumb: { errorMs: 50, foodDetour: 4 },
  forager: { errorMs: 25, foodDetour: 50 },
};
const FOOD_SAMPLE_STEPS = 100;
const FOOD_SEARCH_RADIUS = 50;

interface Outcome {
  seconds: number;
  beacons: number;
  score: number;
  ending: string;
  /** For each beacon reached: the steps taken, over the way that its time was given for. */
  paces: number[];
  /** For each beacon reached. */
  spareSeconds: number[];
  foodSeconds: number[];
}

function play(
  game: Game<"expanse">,
  seed: number,
  { errorMs, foodDetour }: typeof PLAYERS.thumb,
): Outcome {
  const scene = game.sceneOf(0);
  game.restart(seed);
  const dice = new Dice(seed);
  const player = new ExpansePlayer(
    () => Math.round(dice.normal() * errorMs / game.intervalMs),
    foodDetour,
  );
  const seconds = (steps: number): number => steps * game.intervalMs / 1000;
  const [paces, spareSeconds, foodSeconds]: number[][] = [[], [], []];
  let leg = { start: 0, way: scene.figure(ExpanseFigure.WayCells) };
  while (game.status === "running" && seconds(game.steps) < MAX_SECONDS) {
    if (game.steps % FOOD_SAMPLE_STEPS === 0) {
      const foods = foodsInView(game.state(FOOD_SEARCH_RADIUS).view);
      foodSeconds.push(seconds(Math.min(...foods.map(({ x, y }) => Math.abs(x) + Math.abs(y)))));
    }
    const stepsLeft = scene.stepsLeft;
    game.step(player.choose(() => game.state(SCREEN_RADIUS)));
    if (scene.figure(ExpanseFigure.BeaconsReached) === paces.length) continue;
    paces.push((game.steps - leg.start) / leg.way);
    spareSeconds.push(seconds(stepsLeft));
    leg = { start: game.steps, way: scene.figure(ExpanseFigure.WayCells) };
  }
  const { score, cause, steps } = game;
  const ending = cause ?? "alive";
  return {
    seconds: seconds(steps),
    beacons: paces.length,
    score,
    ending,
    paces,
    spareSeconds,
    foodSeconds,
  };
}

function summarise(outcomes: Outcome[]): Record<string, string> {
  const spread = (read: (outcome: Outcome) => number | number[], digits = 0): string =>
    [10, 50, 90].map((percent) => percentile(outcomes.flatMap(read), percent)?.toFixed(digits))
      .join(" / ");
  const endings = Object.entries(Object.groupBy(outcomes, ({ ending }) => ending));
  return {
    "lasts, s": spread(({ seconds }) => seconds),
    "beacons": spread(({ beacons }) => beacons),
    "steps ÷ way": spread(({ paces }) => paces, 2),
    "spare, s": spread(({ spareSeconds }) => spareSeconds),
    "next food, s": spread(({ foodSeconds }) => foodSeconds, 1),
    "endings": endings.map(([ending, list]) => `${ending} ${list!.length}`).sort().join(", "),
  };
}

const seeds = seedsToPlay(20);
const size = checkArgument("SIZE", Deno.args[1] ?? "1024", { min: 64, max: 16_384 });
const rows: Record<string, Record<string, string>> = {};
for (const terrain of ["open", "rocks", "labyrinth"] as const) {
  const game = await openGame("expanse", { size, terrain });
  for (const [name, habits] of Object.entries(PLAYERS)) {
    const outcomes = seeds.map((seed) => play(game, seed, habits));
    rows[`${terrain}, ${name}`] = summarise(outcomes);
  }
  game.close();
}
console.log(
  `Expanse ${size}, ${seeds.length} simulated games a row: 10th / 50th / 90th percentile`,
);
console.table(rows);
