import * as fc from "fast-check";
import { expect, test } from "vitest";
import { openGame } from "../../../web/engine/mod.ts";
import { greedyInput, randomInputs } from "../../support/players.ts";
import { anySeed, forAll } from "../../support/property.ts";
import { cellAhead, collision, turned } from "../../support/reference.ts";

const covers = ({ x, y, size }, [cellX, cellY]) =>
  cellX >= x && cellX < x + size && cellY >= y && cellY < y + size;

/** Turbo's rules on plain lists. `placed` is the core's food after the step. */
function stepModel(model, input, level, placed) {
  const { state } = model;
  state.step++;
  state.heading = turned(state.heading, input);
  const cell = cellAhead(state, true);
  const cause = collision(state.body, cell, model.toGrow === 0);
  if (cause) return Object.assign(state, { status: "lost", cause });

  const eats = covers(state.items[0], cell);
  if (eats) {
    state.score += level;
    model.toGrow += state.growth;
  }
  state.body.unshift(cell);
  if (model.toGrow > 0) model.toGrow--;
  else state.body.pop();

  if (!eats && --state.foodStepsLeft > 0) return;
  if (!eats && --state.missesLeft === 0) {
    return Object.assign(state, { status: "lost", cause: "time", items: [] });
  }
  expect(placed.size).toBe(4);
  expect(placed.x + 4 <= state.width && placed.y + 4 <= state.height).toBe(true);
  expect(state.body.filter((each) => covers(placed, each))).toEqual([]);
  Object.assign(state, { items: [placed], foodStepsLeft: state.width + state.height });
}

test("the core agrees with a plain model on every step", async () => {
  const endings = new Set();
  let meals = 0;
  await forAll([fc.integer({ min: 1, max: 10 }), anySeed], async (level, seed) => {
    const game = await openGame("turbo", { level }, { seed });
    const model = { state: game.state(), toGrow: 0 };
    for (const whim of randomInputs("turbo", seed, 900)) {
      // It chases the food at first, and then loses interest.
      const chases = game.steps < seed % 600;
      const input = game.steps % 25 === 0 ? whim : chases ? greedyInput(model.state) : "none";
      game.step(input);
      const state = game.state();
      stepModel(model, input, level, state.items[0]);
      expect(JSON.stringify(state)).toBe(JSON.stringify(model.state));
      if (state.status !== "running") break;
    }
    meals += game.score / level;
    endings.add(game.cause);
    game.close();
  }, 40);
  expect(meals).toBeGreaterThan(80);
  expect([...endings]).toEqual(expect.arrayContaining(["self", "time"]));
});
