import { expect, test } from "vitest";
import { Clock } from "../../../web/engine/clock.ts";
import { openGame } from "../../../web/engine/mod.ts";
import { scenesOf } from "../../support/picture.ts";
import { expectUniform, tally } from "../../support/property.ts";
import { arrange, inputBetween, openStage, serpentine } from "../../support/stage.ts";

const picture = scenesOf("rush");

picture("food makes it longer and faster", {
  before: ["0 f"],
  after: ["1 0"],
  score: 52,
  intervalMs: 148,
});

test.each([
  ["small", 21, 20, 9],
  ["medium", 27, 26, 12],
  ["large", 33, 32, 15],
])("the %s board starts with the food in the head's row", async (size, width, height, row) => {
  expect((await openGame("rush", { size })).state()).toMatchObject({
    width,
    height,
    body: [[0, row]],
    heading: "right",
    items: [{ kind: "food", x: 10, y: row }],
    score: 0,
    intervalMs: 150,
  });
});

test("with no input it eats on step 10 and loses on step 21", async () => {
  const game = await openGame("rush", {}, { seed: 1 });
  game.run("none", 9);
  expect(game.score).toBe(0);
  game.step();
  expect(game.score).toBe(52);
  game.run("none", Infinity);
  expect(game.state()).toMatchObject({ step: 21, status: "lost", cause: "wall" });
});

/** Eats the food that makes the snake one longer than `length`. */
function feed({ game, scene }, length) {
  const cells = serpentine(21, 20);
  const [x, y] = cells[length];
  arrange(scene, { body: cells.slice(0, length).reverse(), items: [{ kind: "food", x, y }] });
  game.step(inputBetween(cells[length - 1], cells[length]));
}

test("scores mount as in the examples, and the step time stops at 2 ms", async () => {
  const stage = await openStage("rush");
  const after = [{}];
  for (let food = 1; food <= 76; food++) {
    feed(stage, food);
    after.push(stage.game.state());
  }
  expect([1, 2, 3, 10].map((food) => after[food].score)).toEqual([52, 160, 328, 3520]);
  expect([73, 74, 75, 76].map((food) => after[food].intervalMs)).toEqual([4, 2, 2, 2]);
  expect(after[76].score - after[75].score).toBe(76 * 198);
});

test("steps shorter than a frame keep their rate", async () => {
  const stage = await openStage("rush");
  feed(stage, 84);
  const { game } = stage;
  const clock = new Clock({
    delayMs: () => game.intervalMs,
    step: () => game.step() === "running",
  });
  const stepsAfter = (nowMs) => (clock.advanceTo(nowMs), game.steps - 1);
  expect([stepsAfter(1000 / 120), stepsAfter(1000 / 60), stepsAfter(25)]).toEqual([4, 8, 12]);
});

test("covering the board wins", async () => {
  const stage = await openStage("rush");
  feed(stage, 419);
  expect(stage.game.state()).toMatchObject({ status: "won", items: [] });
});

test.each([[1, 8000], [410, 1000]])(
  "after a meal at length %i, every free cell is equally likely",
  async (length, count) => {
    const stage = await openStage("rush");
    const places = Array.from({ length: count }, (_, seed) => {
      stage.game.restart(seed);
      feed(stage, length);
      const [{ x, y }] = stage.scene.items();
      return [x, y];
    });
    expectUniform(tally(places), 420 - length - 1);
  },
);
