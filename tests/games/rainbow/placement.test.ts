import { expect, test } from "vitest";
import { expectUniform, tally, upTo } from "../../support/property.ts";
import { arrange, inputBetween, openStage, serpentine } from "../../support/stage.ts";

test("on an open field, every place and colour is equally likely", async () => {
  const { game, scene } = await openStage("rainbow");
  const foods = upTo(60_000).map((seed) => (game.restart(seed), scene.items()[0]));
  for (const [axis, places] of [["x", 5800], ["y", 3800]]) {
    const values = foods.map((food) => food[axis]).sort((a, b) => a - b);
    expect([values[0], values.at(-1)]).toEqual([0, places - 1]);
  }
  const aboveSnake = foods.filter(({ y }) => y < 1800);
  expectUniform(tally(aboveSnake.map(({ x, y }) => [x / 200 | 0, y / 200 | 0])), 29 * 9);
  for (const shift of [0, 8, 16]) {
    expectUniform(tally(foods.map(({ colour }) => colour >> shift & 255)), 256);
  }
});

/** Lets a snake that lies on the first of `cells` eat its way to `length`, and returns the next food. */
function foodAfterMeal({ game, scene }, seed, cells, length) {
  const [x, y] = cells[length - 1].map((cell) => 200 * cell);
  game.restart(seed);
  arrange(scene, { body: cells.slice(0, length - 1).reverse(), items: [{ kind: "food", x, y }] });
  game.step(inputBetween(cells[length - 2], cells[length - 1]));
  return scene.items()[0];
}

/** From the bottom row upwards, so that the last cells left are at the top left. */
const UPWARDS = serpentine(30, 20).map(([x, y]) => [x, 19 - y]);

test("where only a strip as high as the food is left, every place in it is equally likely", async () => {
  const stage = await openStage("rainbow");
  const foods = upTo(3000).map((seed) => foodAfterMeal(stage, seed, UPWARDS, 598));
  expect(foods.filter(({ x, y }) => y !== 0 || x > 200)).toEqual([]);
  expectUniform(tally(foods.map(({ x }) => x)), 201);
});

test("in a small clearing, places on the lattice are no likelier than others", async () => {
  const stage = await openStage("rainbow");
  // The last two rows are covered column by column, which leaves a square of four cells.
  const pairs = serpentine(2, 30).map(([row, x]) => [x, 1 - row]);
  const cells = [...UPWARDS.slice(0, 540), ...pairs];
  const foods = upTo(1500).map((seed) => foodAfterMeal(stage, seed, cells, 596));
  expect(foods.filter(({ x, y }) => x < 5600 || y > 200)).toEqual([]);
  const inside = foods.filter(({ y }) => y < 200);
  expectUniform(tally(inside.map(({ x, y }) => [x / 40 | 0, y / 40 | 0])), 25);
  expect(foods.length - inside.length).toBeLessThan(20);
});

test("one free cell takes the food, and with none the game is won", async () => {
  const stage = await openStage("rainbow");
  expect(foodAfterMeal(stage, 1, UPWARDS, 599)).toMatchObject({ x: 0, y: 0 });
  foodAfterMeal(stage, 1, UPWARDS, 600);
  expect(stage.game.state()).toMatchObject({ status: "won", items: [] });
});

test("it is won too when only the last row is free, which food never reaches", async () => {
  const stage = await openStage("rainbow");
  foodAfterMeal(stage, 1, serpentine(30, 20), 570);
  expect(stage.game.status).toBe("won");
});
