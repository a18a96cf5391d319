// A whole Arena step against the same step in a release. Both play one round through the library.

import { type Game, type InputName, openGame } from "../../../web/engine/mod.ts";
import { type Figure, rounded } from "../report.ts";
import { median } from "../timing.ts";
import { survivingInputs } from "./arena_inputs.ts";
import { loadRelease, RELEASE } from "./arena_control.ts";

const OPTIONS = { size: 2048, rivals: 4095 };
const RUNS = 5;
/** The two take turns this short, so that a noisy moment falls on both alike. */
const STEPS_PER_TURN = 20;

/** Where in the round each figure starts and ends. */
const PARTS = {
  "a whole round": [0, 1],
  "its first fifth": [0, 0.2],
  "its last fifth": [0.8, 1],
};

interface Turn {
  readonly steps: number;
  readonly presentMs: number;
  readonly releaseMs: number;
}

/** One call a step, as the page does, so that the standings are included. */
function timeSteps(game: Game, inputs: InputName[]): number {
  const start = performance.now();
  for (const input of inputs) game.step(input);
  return performance.now() - start;
}

function playInTurns(present: Game, release: Game, seed: number, inputs: InputName[]): Turn[] {
  present.restart(seed);
  release.restart(seed);
  const turns: Turn[] = [];
  for (let first = 0; first < inputs.length; first += STEPS_PER_TURN) {
    const next = inputs.slice(first, first + STEPS_PER_TURN);
    const [presentMs, releaseMs] = [timeSteps(present, next), timeSteps(release, next)];
    if (present.steps !== first + next.length) throw new Error("the round ended early");
    if (present.hash !== release.hash) {
      throw new Error(`the hash differs from that of ${RELEASE} after step ${present.steps}`);
    }
    turns.push({ steps: next.length, presentMs, releaseMs });
  }
  return turns;
}

function microsecondsAStep(turns: Turn[], side: "presentMs" | "releaseMs"): number {
  const sum = (field: keyof Turn): number => turns.reduce((total, turn) => total + turn[field], 0);
  return 1000 * sum(side) / sum("steps");
}

function compare(part: string, runs: Turn[][]): Figure {
  const present = runs.map((turns) => microsecondsAStep(turns, "presentMs"));
  const release = runs.map((turns) => microsecondsAStep(turns, "releaseMs"));
  const ratios = present.map((time, run) => time / release[run]);
  return {
    name: `a step on ${OPTIONS.size}² with ${OPTIONS.rivals} rivals, over ${part}`,
    value: median(ratios),
    unit: `times that of ${RELEASE}`,
    atMost: 0.75,
    detail: `${rounded(median(present))} µs against ${rounded(median(release))} µs; ` +
      `${rounded(Math.min(...ratios))} to ${rounded(Math.max(...ratios))}`,
  };
}

export default async function* (): AsyncIterable<Figure> {
  const release = await (await loadRelease()).openGame("arena", OPTIONS);
  const present = await openGame("arena", OPTIONS);
  const inputs = survivingInputs(present);
  const play = (): Turn[] => playInTurns(present, release, present.seed, inputs);
  // To warm up.
  play();
  const runs = Array.from({ length: RUNS }, play);
  for (const [part, [from, to]] of Object.entries(PARTS)) {
    yield compare(part, runs.map((turns) => turns.slice(from * turns.length, to * turns.length)));
  }
  present.close();
  release.close();
}
