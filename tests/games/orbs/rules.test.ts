import { expect, test } from "vitest";
import { openGame } from "../../../web/engine/mod.ts";
import { scenesOf } from "../../support/picture.ts";
import { arrange, openStage } from "../../support/stage.ts";

// In these pictures a cell is one step, of 10 units.
const picture = scenesOf("orbs");
const BITTEN = { status: "lost", cause: "self" };

picture("with three segments, two turns to one side in a row lose", {
  before: ["3 2 1 0"],
  input: ["down", "left"],
  ...BITTEN,
});
picture("with two segments they do not", { before: ["2 1 0"], input: ["down", "left", "none"] });
picture("nor with a straight step between them", {
  before: ["7 6 5 4 3 2 1 0"],
  input: ["down", "none", "left", "none", "none"],
});
picture("nor to opposite sides", { before: ["4 3 2 1 0"], input: ["down", "right", "down"] });
picture("a segment that is diagonally next to the head loses", {
  before: ["3 2 1", "4 . 0", "5 . .", "6 7 .", ". 8 ."],
  ...BITTEN,
});
picture("but not a tail that moves out of reach", {
  before: ["3 2 1", "4 . 0", "5 . .", "6 7 ."],
  after: ["4 3 2", "5 . 1", "6 . 0", "7 . ."],
});

test("it starts as a head in the middle, and with no input is lost on step 25", async () => {
  const game = await openGame("orbs", {}, { seed: 1 });
  expect(game.state()).toMatchObject({
    width: 500,
    height: 500,
    body: [[250, 250]],
    heading: "up",
    intervalMs: 100,
    items: [{ kind: "egg" }],
  });
  game.run("none", Infinity);
  expect(game.state()).toMatchObject({ step: 25, status: "lost", cause: "wall" });
});

test.each([
  ["left", [10, 250]],
  ["right", [490, 250]],
  ["up", [250, 10]],
  ["down", [250, 490]],
])("heading %s, it may touch the edge at %j but not cross it", async (heading, last) => {
  const { game, scene } = await openStage("orbs");
  arrange(scene, { body: [[25, 25]], heading });
  game.run("none", 24);
  expect(game.state()).toMatchObject({ status: "running", body: [last] });
  game.step();
  expect(game.cause).toBe("wall");
});

test.each([
  [{ x: 260 + 14, y: 250, value: 5 }, 5],
  [{ x: 260 + 15, y: 250, value: 5 }, 0],
  [{ x: 260 + 9, y: 250 + 12, value: 5 }, 0],
  [{ x: 260 + 20, y: 250 - 20, value: 19 }, 19],
  [{ x: 260 + 20, y: 250 - 21, value: 19 }, 0],
])("with the head at (260, 250), the egg %j scores %i", async (egg, score) => {
  const { game, scene } = await openStage("orbs");
  arrange(scene, { body: [[25, 25]], items: [{ kind: "egg", ...egg }] });
  game.step();
  const body = score ? [[260, 250], [250, 250]] : [[260, 250]];
  expect(game.state()).toMatchObject({ score, body });
});

test("loss is checked before eating", async () => {
  const { game, scene } = await openStage("orbs");
  arrange(scene, { body: [[49, 25]], items: [{ kind: "egg", x: 494, y: 262, value: 5 }] });
  game.step();
  expect(game.state()).toMatchObject({ status: "lost", score: 0 });

  game.restart(1);
  const body = [[25, 26], [25, 25], [24, 25], [23, 25]];
  arrange(scene, { body, items: [{ kind: "egg", x: 230, y: 270, value: 5 }] });
  game.step("left");
  expect(game.state()).toMatchObject({ ...BITTEN, score: 0 });
});
