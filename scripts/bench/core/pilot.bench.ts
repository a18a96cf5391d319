// Steps to fill a board, beside a fixed tour's. It takes minutes. Steps are the same on any machine,
// and times are the processor's, so other work disturbs them little.

import { cpuUsage } from "node:process";
import type { InputName } from "../../../web/engine/binding/inputs.ts";
import type { Game } from "../../../web/engine/game.ts";
import { openGame } from "../../../web/engine/open.ts";
import { type Figure, rounded } from "../report.ts";

/** Nothing was tuned on the hundred seeds from here. */
const FIRST_SEED = 1000;
const MOST_SECONDS = 120;

const BOARDS = [
  { side: 30, foods: 1, games: 100, atMost: 46_000 },
  { side: 1024, foods: 65_536, games: 1 },
  { side: 128, foods: 1, games: 1, atMost: 20_000_000 },
];

type Leg = [input: InputName, steps: number];

/** The baseline, for an even side: sweeps the rows, and returns up the first column. */
function followTour(game: Game<"sandbox">): void {
  const side = game.options.width;
  const sweep = (row: number): Leg => [row % 2 ? "left" : "right", side - 2];
  const homeward: Leg[] = [["left", 1], ["up", side - 1], ["right", 1]];
  const afterRow = (row: number): Leg[] =>
    row < side - 1 ? [["down", 1], sweep(row + 1)] : [...homeward, sweep(0)];

  // From the centre to the end of an even row.
  let row = side / 2 + game.run("down", side / 2 % 2);
  game.run("right", side / 2 - 1);
  for (; game.status === "running"; row = (row + 1) % side) {
    for (const [input, steps] of afterRow(row)) game.run(input, steps);
  }
}

/** The mean steps and seconds of games that must all be won. */
function measure(game: Game, games: number, play: () => void): { steps: number; seconds: number } {
  const before = cpuUsage();
  let steps = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + games; seed++) {
    game.restart(seed);
    play();
    if (game.status !== "won") throw new Error(`seed ${seed} was lost at step ${game.steps}`);
    steps += game.steps;
  }
  const { user, system } = cpuUsage(before);
  return { steps: steps / games, seconds: (user + system) / 1e6 / games };
}

export default async function* (): AsyncIterable<Figure> {
  for (const { side, foods, games, atMost } of BOARDS) {
    const game = await openGame("sandbox", { width: side, height: side, foods }, { pilot: true });
    const pilot = measure(game, games, () => game.autopilot(Infinity));
    const tour = measure(game, games, () => followTour(game));
    game.close();
    const board = `${side} × ${side}, foods=${foods}`;
    const share = rounded(pilot.steps / tour.steps);
    yield {
      name: `steps to fill ${board}`,
      value: pilot.steps,
      unit: games > 1 ? `steps, the mean of ${games} games` : "steps",
      atMost,
      detail: `${Math.round(pilot.steps)} is ${share} of a fixed tour's ${Math.round(tour.steps)}`,
    };
    yield {
      name: `time to fill ${board}`,
      value: pilot.seconds,
      unit: "s",
      atMost: MOST_SECONDS,
      detail: `a fixed tour takes ${rounded(tour.seconds)} s`,
    };
  }
}
