import { expect, test } from "vitest";
import { expectUniform, tally, upTo } from "../../support/property.ts";
import { arrange, openStage } from "../../support/stage.ts";

test("on an open field, every radius, colour and place is equally likely", async () => {
  const { game, scene } = await openStage("orbs");
  const eggs = upTo(40_000).map((seed) => (game.restart(seed), scene.items()[0]));
  expectUniform(tally(eggs.map(({ value }) => value)), 15);
  expectUniform(tally(eggs.map(({ colour }) => colour)), 10);
  // The top of the field is far from the head, so nothing there is barred.
  const high = eggs.filter(({ y }) => y < 200);
  expectUniform(tally(high.map(({ x }) => x).filter((x) => x >= 19 && x <= 480)), 462);
  for (const axis of ["x", "y"]) {
    const gaps = (gap) => eggs.map((egg) => gap(egg[axis]) - egg.value);
    expect([Math.min(...gaps((at) => at)), Math.min(...gaps((at) => 499 - at))]).toEqual([0, 0]);
  }
  expect([...new Set(eggs.map(({ value }) => value))].sort((a, b) => a - b))
    .toEqual(upTo(15).map((index) => 5 + index));
});

/** A snake that winds down the field in lanes as close as the rules allow, head first. */
function winding(length) {
  const cells = [];
  for (let lane = 0; lane < 25; lane++) {
    const row = upTo(49).map((x) => [lane % 2 ? 49 - x : x + 1, 2 * lane + 1]);
    cells.push(...row, [row[48][0], 2 * lane + 2]);
  }
  return cells.slice(0, length).reverse();
}

/** Lets a winding snake eat, and returns the next egg. */
function eggAfterMeal({ game, scene }, seed, body) {
  game.restart(seed);
  const [x, y] = body[0];
  arrange(scene, { body, items: [{ kind: "egg", x: 10 * x + 10, y: 10 * y, value: 5 }] });
  game.step();
  return scene.items()[0];
}

/** By trying every place against every segment nearby. */
function placesThatFit(body, radius) {
  const low = body.filter(([, y]) => y > 420);
  const span = upTo(500 - 2 * radius).map((at) => at + radius);
  return span.filter((y) => y > 450).flatMap((y) => span.map((x) => [x, y]))
    .filter(([x, y]) =>
      low.every(([sx, sy]) => (sx - x) ** 2 + (sy - y) ** 2 >= (10 + radius) ** 2)
    );
}

test("on a crowded field an egg shrinks until it fits, at any such place alike", async () => {
  const stage = await openStage("orbs");
  const body = winding(1246);
  const eggs = upTo(150).map((seed) => eggAfterMeal(stage, seed, body));
  const snake = stage.game.state().body;
  const fitting = upTo(20).map((radius) => radius < 5 ? [] : placesThatFit(snake, radius));
  const greatest = fitting.findLastIndex((places) => places.length > 0);
  expect(greatest).toBeLessThan(10);
  expect(Math.max(...eggs.map(({ value }) => value))).toBe(greatest);
  for (const { x, y, value } of eggs) expect(fitting[value]).toContainEqual([x, y]);
  const shrunk = eggs.filter(({ value }) => value === greatest).map(({ x, y }) => [x, y]);
  expect(fitting[greatest].length).toBeGreaterThan(3);
  expectUniform(tally(shrunk), fitting[greatest].length);
});

test("with no room for the smallest egg, the game is won", async () => {
  const stage = await openStage("orbs");
  eggAfterMeal(stage, 1, winding(1248));
  expect(stage.game.state()).toMatchObject({ status: "won", score: 5, items: [] });
});
