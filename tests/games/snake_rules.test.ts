// The rules of all snake games, as one table of pictures. Arena's moves have pictures of their own.

import { describe, expect, test } from "vitest";
import { scenesOf } from "../support/picture.ts";
import { arrange, openStage } from "../support/stage.ts";

/** Small enough to be one sector, so that no terrain is made over a picture. */
const BARE_EXPANSE = { size: 64, terrain: "open" };

const WALLED = [
  ["classic", { walls: true }],
  ["rainbow", {}],
  ["rush", {}],
  ["sandbox", { walls: true }],
  ["expanse", BARE_EXPANSE],
];
const WRAPPING = [["classic", { walls: false }], ["sandbox", { walls: false }], ["turbo", {}]];
/** Orbs' circles overlap, so it steers as the others do but collides by rules of its own. */
const ON_CELLS = [...WALLED, ...WRAPPING];

describe.each([...ON_CELLS, ["orbs", {}]])("steering in %s %j", (mode, options) => {
  const picture = scenesOf(mode, options);

  picture("with no input it goes straight on", { before: ["1 0 ."], after: [". 1 0"] });
  picture("a direction turns it", { before: ["1 0", ". ."], input: "down", after: [". 1", ". 0"] });
  picture("it never reverses", { before: ["1 0 ."], input: "left", after: [". 1 0"] });
  picture("nor at length 1", { before: [". 0 ."], input: "left", after: [". . 0"] });
  picture("a diagonal forwards turns", {
    before: [". .", "1 0"],
    input: "up-right",
    after: [". 0", ". 1"],
  });
  picture("a diagonal backwards turns", {
    before: ["1 0", ". ."],
    input: "down-left",
    after: [". 1", ". 0"],
  });
});

describe.each(ON_CELLS)("the body in %s %j", (mode, options) => {
  const picture = scenesOf(mode, options);

  picture("the cell that the tail leaves is safe", {
    before: ["0 1", "3 2"],
    input: "down",
    after: ["1 2", "0 3"],
  });
  picture("any other part of the snake loses", {
    before: ["0 1", "3 2", "4 ."],
    input: "down",
    status: "lost",
    cause: "self",
  });
});

describe.each(WALLED)("the edge in %s %j", (mode, options) => {
  const picture = scenesOf(mode, options);

  picture("is a wall", { before: ["1 0 #"], after: ["1 0 #"], status: "lost", cause: "wall" });
  picture("to a lone head too", { before: ["0 #"], status: "lost", cause: "wall" });
});

describe.each(WRAPPING)("the edge in %s %j", (mode, options) => {
  test.each(["left", "right", "up", "down"])("wraps, heading %s", async (heading) => {
    const { game, scene } = await openStage(mode, options);
    const { width, height } = game.state();
    const [from, to] = {
      left: [[0, 5], [width - 1, 5]],
      right: [[width - 1, 5], [0, 5]],
      up: [[7, 0], [7, height - 1]],
      down: [[7, height - 1], [7, 0]],
    }[heading];
    arrange(scene, { body: [from], heading });
    game.step();
    expect(game.state()).toMatchObject({ status: "running", body: [to] });
    game.close();
  });
});
