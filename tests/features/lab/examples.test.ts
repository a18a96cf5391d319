import { expect, test } from "vitest";
import { MODES, openGame } from "../../../web/engine/mod.ts";
import { EXAMPLES } from "../../../web/features/lab/examples.ts";
import { stepWithBot } from "../../../web/features/lab/seating.ts";
import { summarise } from "../../../web/features/lab/statistics.ts";
import { labTexts, zhHans, zhHant } from "../../../web/features/lab/texts.ts";
import { openInterpreter } from "./support.ts";

const english = labTexts.value;
const SEEDS = [1, 2, 3];
/** Only a win scores in Trials, and the examples know no tiles. */
const OPTIONS = { trial: { level: "S...E\n.....\n..*..\n....." } };

/** The sum of an example's scores. It runs as plain JavaScript here, which is much quicker. */
async function totalOf(example, mode, steps) {
  const move = new Function(`${EXAMPLES[example](english.notes)}; return move`)();
  let total = 0;
  for (const seed of SEEDS) {
    const game = await openGame(mode, OPTIONS[mode], { seed, pilot: true });
    while (game.status === "running" && game.steps < steps) stepWithBot(game, move(game.state()));
    total += game.score;
    game.close();
  }
  return total;
}

test.each(MODES)(
  "%s: every example runs in the interpreter, and the state is explained",
  async (mode) => {
    const interpreter = await openInterpreter();
    const game = await openGame(mode, {}, { pilot: true });
    for (const example of Object.values(EXAMPLES)) {
      game.restart(1);
      expect(interpreter.answer({ code: example(zhHans.notes), seed: 1 })).toEqual({ log: [] });
      while (game.status === "running" && game.steps < 5) {
        const { answer, fault } = interpreter.answer({ state: JSON.stringify(game.state()) });
        expect(fault).toBeUndefined();
        stepWithBot(game, JSON.parse(answer));
      }
    }
    for (const { fields } of [english, zhHans, zhHant]) {
      expect(Object.keys(game.state()).filter((name) => !fields[name])).toEqual([]);
    }
    game.close();
  },
);

test.each(MODES)("%s: the first example scores", async (mode) => {
  const atStart = await totalOf("chaser", mode, 0);
  expect(await totalOf("chaser", mode, 700)).toBeGreaterThan(atStart);
});

test.each([
  ["classic", ["chaser", "careful", "pathfinder"]],
  ["rush", ["chaser", "careful", "pathfinder"]],
  ["lander", ["chaser", "lateBurn"]],
])("%s: each example beats the one before", async (mode, examples) => {
  let before = 0;
  for (const example of examples) {
    const total = await totalOf(example, mode, 1500);
    expect(total, example).toBeGreaterThan(before);
    before = total;
  }
});

test.each([
  [[7], { mean: 7, median: 7, spread: 0, worst: 7, best: 7 }],
  [[10, -2, 4], { mean: 4, median: 4, spread: 6, worst: -2, best: 10 }],
  [[100, 9, 1, 10], { mean: 30, median: 9.5, spread: Math.sqrt(2194), worst: 1, best: 100 }],
])("the summary of %j", (scores, summary) => {
  expect(summarise(scores)).toEqual(summary);
});
