import { expect, test } from "vitest";
import { MODES, openGame } from "../../../web/engine/mod.ts";
import { LEVEL_IDS } from "../../../web/engine/binding/tiles/campaign.ts";
import { codeOf, EXAMPLES } from "../../../web/features/lab/examples/examples.ts";
import { stepWithBot, waitsToReturn } from "../../../web/features/lab/seating.ts";
import { summarise } from "../../../web/features/lab/statistics.ts";
import { labTexts, zhHans, zhHant } from "../../../web/features/lab/texts.ts";
import { openInterpreter } from "./support.ts";

const english = labTexts.value;
const SEEDS = [1, 2, 3];
/** Alone among rivals, since the autopilot in another seat takes long to think. */
const OPTIONS = { party: { players: 1, rivals: 3 } };

/** An example's score. It runs as plain JavaScript here, which is much quicker. */
async function scoreOf(example, mode, options, seed, steps = 1500) {
  const move = new Function(`${codeOf(example, mode, english.notes)}; return move`)();
  const game = await openGame(mode, options, { seed });
  while (game.status === "running" && game.steps < steps) {
    const state = game.state();
    game.step(waitsToReturn(state) ? "none" : move(state));
  }
  const { score } = game;
  game.close();
  return score;
}

async function totalOf(example, mode, steps) {
  let total = 0;
  for (const seed of SEEDS) total += await scoreOf(example, mode, OPTIONS[mode], seed, steps);
  return total;
}

test.each(MODES)(
  "%s: every example runs in the interpreter, and the state is explained",
  async (mode) => {
    const interpreter = await openInterpreter();
    const game = await openGame(mode, {}, { pilot: true });
    for (const example of EXAMPLES) {
      game.restart(1);
      expect(interpreter.answer({ code: codeOf(example, mode, zhHans.notes), seed: 1 })).toEqual({
        log: [],
      });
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

test.each(MODES.filter((mode) => mode !== "trial"))(
  "%s: the first example scores, and each beats the one before",
  async (mode) => {
    let before = await totalOf("first", mode, 0);
    for (const example of EXAMPLES) {
      const total = await totalOf(example, mode);
      expect(total, example).toBeGreaterThan(before);
      before = total;
    }
  },
);

test("trial: each example wins more of the first levels, and the last all of them", async () => {
  const levels = LEVEL_IDS.slice(0, 9);
  const wins = [];
  for (const example of EXAMPLES) {
    const scores = [];
    for (const level of levels) scores.push(await scoreOf(example, "trial", { level }, 1));
    wins.push(levels.filter((_, place) => scores[place] > 0));
  }
  expect(wins).toEqual([["1-1", "1-2"], ["1-1", "1-2", "2-1"], levels]);
});

test.each([
  [[7], { mean: 7, median: 7, spread: 0, worst: 7, best: 7 }],
  [[10, -2, 4], { mean: 4, median: 4, spread: 6, worst: -2, best: 10 }],
  [[100, 9, 1, 10], { mean: 30, median: 9.5, spread: Math.sqrt(2194), worst: 1, best: 100 }],
])("the summary of %j", (scores, summary) => {
  expect(summarise(scores)).toEqual(summary);
});
