import { describe, expect, test } from "vitest";
import { openGame } from "../../../web/engine/mod.ts";
import { scenesOf } from "../../support/picture.ts";
import { arrange, openStage, serpentine } from "../../support/stage.ts";

const picture = scenesOf("classic");

describe("eating", () => {
  picture("food scores the level and grows", { before: ["1 0 f"], after: ["2 1 0"], score: 19 });
  picture("a bomb costs twice the level", { before: ["1 0 b"], after: [". 1 0"], score: 1 });
  picture("a prize pays the value shown", { before: ["1 0 p"], after: [". 1 0"], score: 43 });
  picture("a score of 0 loses", {
    before: ["1 0 b"],
    startScore: 12,
    status: "lost",
    cause: "score",
    score: 0,
  });
  picture("a bomb does not kill by itself", {
    before: ["0 f b"],
    input: ["none", "none"],
    score: 7,
  });

  test("the worked example: 13, 19, 7, then -5 and lost", async () => {
    const { game, scene } = await openStage("classic");
    const scores = [
      game.score,
      ...["food", "bomb", "bomb"].map((kind) => eat(game, scene, kind).score),
    ];
    expect(scores).toEqual([13, 19, 7, -5]);
    expect(game.state()).toMatchObject({ status: "lost", cause: "score" });
  });
});

function eat(game, scene, kind, others = []) {
  arrange(scene, {
    body: [[0, 0]],
    items: [{ kind, x: 1, y: 0, value: kind === "prize" ? 9 : 0 }, ...others],
  });
  game.step();
  return game.state();
}

const prizesOf = ({ items }) => items.filter(({ kind }) => kind === "prize");

describe("the prize", () => {
  test("comes with every fifth food or bomb; prizes do not count", async () => {
    const { game, scene } = await openStage("classic");
    const meals = "food food bomb prize food food prize food food food bomb food".split(" ");
    const shown = meals.map((kind) => prizesOf(eat(game, scene, kind)).length);
    expect(shown).toEqual([0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1]);
  });

  test("replaces one that is still showing", async () => {
    const { game, scene } = await openStage("classic");
    for (let meal = 0; meal < 4; meal++) eat(game, scene, "food");
    const prizes = prizesOf(eat(game, scene, "food", [{ kind: "prize", x: 9, y: 9, value: 5 }]));
    expect(prizes).toHaveLength(1);
    expect(prizes[0].value).toBeGreaterThanOrEqual(20);
  });

  test("loses a point a step and is gone at 0", async () => {
    const { game, scene } = await openStage("classic");
    arrange(scene, { body: [[0, 0]], items: [{ kind: "prize", x: 9, y: 9, value: 3 }] });
    const values = [1, 2, 3].map(() => (game.step(), prizesOf(game.state())[0]?.value));
    expect(values).toEqual([2, 1, undefined]);
  });
});

describe("a full board", () => {
  const cells = serpentine(20, 11);
  const item = (kind, index) => ({ kind, x: cells[index][0], y: cells[index][1] });

  test("is won past two foods and a bomb, with nothing under the snake", async () => {
    const { game, scene } = await openStage("classic");
    const items = [item("food", 217), item("food", 218), item("bomb", 219)];
    arrange(scene, { body: cells.slice(0, 217).reverse(), items, score: 100 });

    game.run("none", 2);
    expect(game.state().items).toEqual([item("bomb", 219)]);
    game.step();
    // The bomb frees the tail's cell, and the waiting food takes it before a bomb can.
    expect(game.state().items).toEqual([item("food", 0)]);
    arrange(scene, { body: cells.slice(0, 219).reverse(), items: [item("food", 219)] });
    game.step();
    expect(game.state()).toMatchObject({ status: "won", cause: null, items: [] });
  });

  test("skips a prize that has no cell", async () => {
    const { game, scene } = await openStage("classic");
    for (let meal = 0; meal < 4; meal++) eat(game, scene, "food");
    arrange(scene, { body: cells.slice(0, 218).reverse(), items: [item("food", 218)] });
    game.step();
    expect(game.state().items).toEqual([item("food", 219)]);
  });
});

test.each([[1, 200, 3], [6, 100, 13], [9, 40, 19]])(
  "level %i steps every %i ms and starts with %i",
  async (level, intervalMs, score) => {
    const state = (await openGame("classic", { level })).state();
    expect(state).toMatchObject({
      step: 0,
      intervalMs,
      score,
      width: 20,
      height: 11,
      heading: "left",
    });
    expect(state.body).toEqual([11, 12, 13, 14, 15, 16, 17, 18, 19].map((x) => [x, 10]));
    expect(state.items.map(({ kind }) => kind)).toEqual(["food", "food", "bomb"]);
  },
);
