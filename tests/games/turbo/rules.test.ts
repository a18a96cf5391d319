import { expect, test } from "vitest";
import { EventKind } from "../../../core-as/abi/event.ts";
import { openGame } from "../../../web/engine/mod.ts";
import { scenesOf } from "../../support/picture.ts";
import { expectUniform, tally } from "../../support/property.ts";
import { arrange, openStage, serpentine } from "../../support/stage.ts";

const picture = scenesOf("turbo", { level: 3 });

picture("a corner of the food is enough, and scores the level", {
  before: [". . F F F F", ". . F F F F", ". . F F F F", "1 0 F F F F"],
  score: 3,
});
picture("the rest of the square goes with the first bite, and the tail waits", {
  before: [". . F F F F", "1 0 F F F F", ". . F F F F", ". . F F F F"],
  input: ["none", "none", "none"],
  after: [". . . . . .", "4 3 2 1 0 .", ". . . . . .", ". . . . . ."],
  score: 3,
});
picture("the lane beside the food misses it", {
  before: [". . F F F F", ". . F F F F", ". . F F F F", ". . F F F F", "1 0 . . . ."],
  input: ["none", "none", "none", "none"],
  after: [". . F F F F", ". . F F F F", ". . F F F F", ". . F F F F", ". . . . 1 0"],
  score: 0,
});
picture("the tail's cell is not safe while the snake grows", {
  before: ["1 0", ". F"],
  input: ["down", "left", "up"],
  status: "lost",
  cause: "self",
});

const food = (x, y, value = 4) => ({ kind: "food", x, y, value });
const eventsOf = (scene, wanted) => scene.eventsSince(0).filter(({ kind }) => kind === wanted);

test.each([
  [1, 40, 48, 5],
  [2, 34, 56, 9],
  [3, 28, 64, 14],
  [4, 24, 72, 16],
  [5, 20, 80, 17],
  [6, 16, 96, 19],
  [7, 14, 104, 20],
  [8, 12, 112, 21],
  [9, 10, 128, 22],
  [10, 8, 144, 24],
])("level %i: %i ms, %i wide, and a food adds %i", async (level, intervalMs, width, growth) => {
  const { game, scene } = await openStage("turbo", { level });
  const height = width * 3 / 4;
  const start = game.state();
  expect(start).toMatchObject({ intervalMs, width, height, growth, heading: "right", score: 0 });
  expect(start).toMatchObject({ missesLeft: 3, foodStepsLeft: width + height });
  expect([start.body.length, start.body[0]]).toEqual([16, [width / 2, height / 2]]);
  expect(start.items).toMatchObject([{ kind: "food", size: 4 }]);

  arrange(scene, { body: [[0, 0]], items: [food(1, 0)] });
  game.run("none", growth + 5);
  expect([game.score, game.state().body.length]).toEqual([level, 1 + growth]);
});

test("a food can be eaten on the last step of its countdown, and not after", async () => {
  for (const [wait, score, missesLeft] of [[83, 1, 3], [84, 0, 2]]) {
    const { game, scene } = await openStage("turbo");
    arrange(scene, { body: [[0, 0]], items: [food(33, 1)] });
    game.run("none", wait);
    game.step("down");
    expect(game.state()).toMatchObject({ score, missesLeft });
  }
});

test("a missed food moves, and the third loses, however many were eaten between", async () => {
  const { game, scene } = await openStage("turbo");
  for (const missesLeft of [2, 1, 0]) {
    arrange(scene, { body: [[0, 0]], items: [food(1, 0)] });
    game.step();
    arrange(scene, { body: [[0, 0]], items: [food(10, 10)] });
    expect(game.run("none", 84)).toBe(84);
    expect(game.state().missesLeft).toBe(missesLeft);
    expect(game.state().items).not.toMatchObject([{ x: 10, y: 10 }]);
  }
  expect(game.state()).toMatchObject({ status: "lost", cause: "time", score: 3 });
  expect(eventsOf(scene, EventKind.Missed).slice(-3)).toMatchObject(
    Array(3).fill({ x: 12, y: 12 }),
  );
});

test("the fifteenth food clears the level, once, and the game goes on", async () => {
  const { game, scene } = await openStage("turbo", { level: 2 });
  const before = eventsOf(scene, EventKind.Goal).length;
  const goals = Array.from({ length: 31 }, () => {
    arrange(scene, { body: [[0, 0]], items: [food(1, 0)] });
    game.step();
    return eventsOf(scene, EventKind.Goal).length - before;
  });
  expect(goals).toEqual([...Array(14).fill(0), ...Array(17).fill(1)]);
  expect(game.state()).toMatchObject({ status: "running", score: 62 });
});

test.each([4, 3, 2, 1])(
  "the food shrinks to fit the %i rows left free",
  async (size) => {
    const { game, scene } = await openStage("turbo");
    // The head ends a row on the move, and the tail frees only a lone cell.
    arrange(scene, { body: serpentine(48, 36 - size).slice(0, -1).reverse() });
    game.step();
    expect(game.state().items).toMatchObject([{ size }]);
  },
);

test("a snake that covers the board has won", async () => {
  const { game, scene } = await openStage("turbo");
  arrange(scene, { body: serpentine(48, 36).slice(0, -1).reverse(), items: [food(0, 35, 1)] });
  expect(game.step()).toBe("won");
});

test("on an open board, every place where the square fits is equally likely", async () => {
  const game = await openGame("turbo");
  const places = Array.from({ length: 25_000 }, (_, seed) => {
    game.restart(seed);
    const [{ x, y }] = game.state().items;
    return [x, y];
  });
  // The snake rules out 19 columns of 4 rows.
  expectUniform(tally(places), 45 * 33 - 19 * 4);
});

test("on a crowded board, where blind tries mostly fail, too", async () => {
  const { game, scene } = await openStage("turbo");
  const places = Array.from({ length: 600 }, (_, seed) => {
    game.restart(seed);
    arrange(scene, { body: [[0, 1], [1, 1], [1, 0], [0, 0]] });
    scene.wasm.stageWallUp();
    for (const [x, y] of serpentine(6, 5)) scene.wasm.stageFreeCell(42 + x, 31 + y);
    for (const [x, y] of serpentine(4, 4)) scene.wasm.stageFreeCell(10 + x, y);
    game.step("up");
    const [{ x, y, size }] = game.state().items;
    return [x, y, size];
  });
  expectUniform(tally(places), 3 * 2 + 1);
});
