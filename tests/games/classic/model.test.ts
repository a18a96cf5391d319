import * as fc from "fast-check";
import { expect, test } from "vitest";
import { openGame } from "../../../web/engine/mod.ts";
import { greedyInput, randomInputs } from "../../support/players.ts";
import { anySeed, forAll } from "../../support/property.ts";
import { cellAhead, collision, samePlace, turned } from "../../support/reference.ts";

/** Classic's rules on plain lists. `placed` is the core's items after the step. */
function stepModel(state, input, { level, walls }, placed) {
  state.step++;
  state.heading = turned(state.heading, input);
  const cell = cellAhead(state, !walls);
  const cause = collision(state.body, cell);
  if (cause) return Object.assign(state, { status: "lost", cause });

  const eaten = state.items.find(({ x, y }) => samePlace([x, y], cell));
  state.items = state.items.filter((item) => item !== eaten);
  state.body.unshift(cell);
  if (eaten?.kind !== "food") state.body.pop();
  state.score += { food: level, bomb: -2 * level, prize: eaten?.value }[eaten?.kind] ?? 0;
  if (state.score <= 0) return Object.assign(state, { status: "lost", cause: "score" });

  state.items = state.items.filter((item) => item.kind !== "prize" || --item.value > 0);
  if (!eaten || eaten.kind === "prize") return;
  adopt(state, placed, eaten.kind);
  if (++state.meals % 5 > 0) return;
  state.items = state.items.filter(({ kind }) => kind !== "prize");
  expect(adopt(state, placed, "prize").value).toSatisfy((value) => value >= 20 && value <= 50);
}

/** Takes the one new item of a kind, which must lie on a free cell. */
function adopt(state, placed, kind) {
  const taken = [...state.body, ...state.items.map(({ x, y }) => [x, y])];
  const fresh = placed.filter((item) =>
    item.kind === kind && !taken.some((cell) => samePlace(cell, [item.x, item.y]))
  );
  expect(fresh).toHaveLength(1);
  state.items.push({ ...fresh[0] });
  return fresh[0];
}

const comparable = ({ meals: _meals, items, ...rest }) =>
  JSON.stringify({ ...rest, items: items.map((item) => JSON.stringify(item)).sort() });

test("the core agrees with a plain model on every step", async () => {
  const options = fc.record({ level: fc.integer({ min: 1, max: 9 }), walls: fc.boolean() });
  let meals = 0;
  await forAll([options, anySeed], async (options, seed) => {
    const game = await openGame("classic", options, { seed });
    const model = { ...game.state(), meals: 0 };
    for (const [index, whim] of randomInputs("classic", seed, 600).entries()) {
      if (model.status !== "running") break;
      const input = index % 12 === 0 ? whim : greedyInput(model);
      game.step(input);
      const state = game.state();
      stepModel(model, input, options, state.items);
      expect(comparable(state)).toBe(comparable(model));
    }
    meals += model.meals;
    game.close();
  });
  expect(meals).toBeGreaterThan(500);
});
