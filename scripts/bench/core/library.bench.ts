// What a program that plays through the library pays for a step.

import { Buffer } from "node:buffer";
import { Cell } from "../../../core-as/abi/cell.ts";
import { CELL_CODES, type Game, INPUT_CODES, openGame } from "../../../web/engine/mod.ts";
import { Dice } from "../../players/random.ts";
import { type Figure, rounded } from "../report.ts";
import { sideBySide } from "../timing.ts";
import { loadRelease, RELEASE } from "./arena_control.ts";
import { type Arrivals, BaselineParty } from "./party_baseline.ts";

const RADIUS = 5;
const STEPS = 200;
const CODES = (["up", "right", "down", "left"] as const).map((input) => INPUT_CODES[input]);

/** What is in the game and not yet in the baseline. */
function arrivalsOf(game: Game, baseline: BaselineParty): Arrivals {
  const arrivals: Arrivals = { foods: [], snakes: [] };
  for (let seat = 0; seat < game.seats; seat++) {
    const { length, tailX, tailY, way } = game.sceneOf(seat);
    if (length > 0 && baseline.lengths[seat] === 0) {
      arrivals.snakes.push([seat, baseline.placeOf(tailX, tailY), way]);
    }
  }
  const { board } = game.sceneOf(0);
  for (let y = 0; y < board.height; y++) {
    for (let x = 0, place = baseline.placeOf(0, y); x < board.width; x++, place++) {
      if (board.at(x, y) === Cell.Food && baseline.cells[place] !== CELL_CODES.food) {
        arrivals.foods.push(place);
      }
    }
  }
  return arrivals;
}

/** Every seat presses a random direction in every step, as an untrained agent does. */
async function batch(players: number, size: number): Promise<Figure> {
  const dice = new Dice(1);
  const inputs = Array.from(
    { length: STEPS },
    () => Uint8Array.from({ length: players }, () => dice.pick(CODES)),
  );
  const game = await openGame("party", { players, size }, { seed: 1 });
  const start = game.save();
  let baseline = new BaselineParty(size, players, RADIUS);
  const arrivals = [arrivalsOf(game, baseline)];
  baseline.admit(arrivals[0]);
  for (const codes of inputs) {
    game.stepAll(codes);
    baseline.step(codes);
    arrivals.push(arrivalsOf(game, baseline));
    baseline.admit(arrivals.at(-1)!);
    const isSame = Buffer.compare(game.observe(RADIUS), baseline.observe()) === 0 &&
      game.scores.join() === baseline.scores.join();
    if (!isSame) throw new Error(`the baseline differs after step ${game.steps}`);
  }
  const ms = await sideBySide({
    preparing(): void {
      game.restore(start);
      baseline = new BaselineParty(size, players, RADIUS);
      baseline.admit(arrivals[0]);
    },
    core(): void {
      for (const codes of inputs) {
        game.stepAll(codes);
        game.observe(RADIUS);
      }
    },
    baseline(): void {
      inputs.forEach((codes, step) => {
        baseline.step(codes);
        baseline.admit(arrivals[step + 1]);
        baseline.observe();
      });
    },
  });
  game.close();
  const aSeat = (ms: number): string => `${rounded(1e6 * ms / (STEPS * players))} ns`;
  return {
    name: `stepAll and observe(${RADIUS}), ${players} seats on ${size}²`,
    value: ms.baseline / ms.core,
    unit: "times the baseline's rate",
    atLeast: 3,
    detail: `${aSeat(ms.core)} a seat against ${aSeat(ms.baseline)}`,
  };
}

/** The snake goes round a wide square, and eats what lies on it. */
async function stepWithState(): Promise<Figure> {
  const options = { width: 1024, height: 1024, foods: 65_536 };
  const present = await openGame("sandbox", options, { seed: 1 });
  const release = await (await loadRelease()).openGame("sandbox", options, { seed: 1 });
  const play = (game: Game) => (): void => {
    for (const input of ["down", "left", "up", "right"] as const) {
      for (let step = 0; step < STEPS; step++) {
        game.step(input);
        game.state();
      }
    }
  };
  const ms = await sideBySide({ present: play(present), release: play(release) });
  if (
    present.status !== "running" ||
    JSON.stringify(present.state()) !== JSON.stringify(release.state())
  ) {
    throw new Error(`the game ended, or its state differs from that of ${RELEASE}`);
  }
  const aStep = (ms: number): string => `${rounded(1000 * ms / (4 * STEPS))} µs`;
  return {
    name: "a step with state() on Sandbox 1,024² with 65,536 foods",
    value: ms.release / ms.present,
    unit: `times as fast as ${RELEASE}`,
    atLeast: 5,
    detail: `${aStep(ms.present)} against ${aStep(ms.release)}`,
  };
}

export default async function* (): AsyncIterable<Figure> {
  yield await batch(4096, 2048);
  yield await batch(256, 512);
  yield await stepWithState();
}
