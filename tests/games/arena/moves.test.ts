// Each rule of a move as a picture, in all four rotations and with the rivals in both orders.
//
//   p0 p1 …  the player, from its head     a0 a1 …, b0 b1 …  rivals
//   *        food                          #                 a wall

import { describe, expect, test } from "vitest";
import { HEADINGS } from "../../../web/engine/binding/inputs.ts";
import { wayBetween } from "../../support/stage.ts";
import { stageArena } from "./stage.ts";

const NAMES = ["p", "a", "b"];
/** Where the player idles in a picture without it. */
const FAR_PLAYER = [[1, 1], [0, 1]];

/** The picture's cells, after quarter turns clockwise about the middle of the board. */
function read(lines, turns) {
  const picture = { p: [], a: [], b: [], "*": [], "#": [] };
  lines.forEach((line, row) =>
    line.trim().split(/\s+/).forEach(([symbol, place], column) => {
      let cell = [10 + column, 13 + row];
      for (let turn = 0; turn < turns; turn++) cell = [31 - cell[1], cell[0]];
      if (symbol !== ".") picture[symbol][place ?? picture[symbol].length] = cell;
    })
  );
  return picture;
}

/** Snakes go straight on unless `turns` says otherwise; `boosts` and `grows` name snakes. */
function picture(
  name,
  { before, after, turns = {}, boosts = "", grows = "", steps = 1, ...state },
) {
  test.each([0, 1, 2, 3])(`${name} (turned %i times)`, async (turned) => {
    for (const numbers of [[0, 1, 2], [0, 2, 1]]) {
      const start = read(before, turned);
      const names = NAMES.filter((name) => name === "p" || start[name].length > 0);
      const snakes = names.map((name) => ({
        body: start[name].length > 0 ? start[name] : FAR_PLAYER,
        growth: Number(grows.includes(name)),
      }));
      const board = { snakes, foods: start["*"], walls: start["#"] };
      const stage = await stageArena(board, numbers.slice(0, names.length));
      const plans = names.map((name, index) => ({
        way: turns[name]
          ? (HEADINGS.indexOf(turns[name]) + turned) % 4
          : wayBetween(snakes[index].body[1], snakes[index].body[0]),
        boosts: boosts.includes(name),
      }));
      for (let step = 0; step < steps; step++) {
        stage.move(plans.map((plan, index) => stage.bodies()[index].length > 0 && plan));
      }

      const end = read(after, turned);
      names.forEach((name, index) => {
        if (start[name].length > 0) expect(stage.bodies()[index], name).toEqual(end[name]);
      });
      expect(stage.foods()).toEqual(end["*"].map(String).sort());
      expect(stage.game.state()).toMatchObject({ cause: null, score: 0, ...state });
      stage.game.close();
    }
  });
}

describe("tails and growth", () => {
  picture("the cell that another's tail leaves is safe", {
    before: ["a1 a0 b1 b0 ."],
    after: [".  a1 a0 b1 b0"],
  });
  picture("the tail of a growing snake stays, and kills", {
    before: ["a2 a1 a0 b1 b0 ."],
    grows: "b",
    after: [".  .  *  b2 b1 b0"],
  });
  picture("eating does not grow a snake in the same step", {
    before: ["p1 p0 *"],
    after: [".  p1 p0"],
    score: 1,
  });
  picture("it grows in the next", {
    before: ["p1 p0 *  ."],
    steps: 2,
    after: [".  p2 p1 p0"],
    score: 1,
  });
});

describe("head-ons", () => {
  picture("the longer of two that meet lives, and gets the food", {
    before: ["p2 p1 p0 *  a0 a1"],
    after: [".  p2 p1 p0 *  ."],
    score: 11,
  });
  picture("equals that meet both die, and leave the food", {
    before: ["a1 a0 * b0 b1"],
    after: [".  *  * *  ."],
  });
  picture("growth still to come does not count", {
    before: ["a1 a0 . b0 b1"],
    grows: "a",
    after: [".  *  . *  ."],
  });
  picture("a swap is a head-on, and no food lies under its winner", {
    before: ["a4 a3 a2 a1 a0 b0 b1 b2 b3"],
    after: [".  a4 a3 a2 a1 a0 .  *  ."],
  });
  picture("equals that swap both die", {
    before: ["a1 a0 b0 b1"],
    after: [".  *  *  ."],
  });
  picture("the shorter player is lost to a rival, and stays on show", {
    before: ["p1 p0 .  a0 a1 a2"],
    after: ["p1 p0 a0 a1 a2 ."],
    cause: "rival",
  });
  picture("two longest of three kill each other and the third", {
    before: ["a2 a1 a0 . b0 b1 b2", ". . . p0", ". . . p1"],
    after: [".  .  *  . *", ". . . p0", ". . . p1"],
    cause: "rival",
    score: 20,
  });
  picture("winning a head-on is no help inside a body", {
    before: [". . . .", ". . . p0", "a2 a1 a0 p1 b0 b1", ". . . p2"],
    after: [". . . p0", ". . . p1", ".  .  *  p2 *  ."],
    score: 20,
  });
  picture("a head that turns away leaves a body behind it", {
    before: [". . . .", "a2 a1 a0 b0 b1"],
    turns: { b: "up" },
    after: [". . . b0", ".  .  *  b1 ."],
  });
});

describe("deaths", () => {
  picture("every second cell from the head becomes food", {
    before: ["a5 a4 a3 a2 a1 a0 #"],
    after: [".  *  .  *  .  *  #"],
  });
  picture("a dying snake blocks until the move is over", {
    before: ["a2 a1 a0 #", ". p0", ". p1"],
    after: [".  .  *  #", ". p0", ". p1"],
    cause: "rival",
  });
  picture("a wall", { before: ["p1 p0 #"], after: ["p1 p0 #"], cause: "wall" });
  picture("the player's own body", {
    before: ["p0 p1", "p3 p2", "p4 ."],
    turns: { p: "down" },
    after: ["p0 p1", "p3 p2", "p4 ."],
    cause: "self",
  });
});

describe("boost", () => {
  picture("moves twice, and eats twice", {
    before: ["p2 p1 p0 *  *"],
    boosts: "p",
    after: [".  .  p2 p1 p0"],
    score: 2,
  });
  picture("costs nothing for three steps", {
    before: ["p2 p1 p0"],
    boosts: "p",
    steps: 3,
    after: [". . . . . . p2 p1 p0"],
  });
  picture("costs a cell in the fourth", {
    before: ["p2 p1 p0"],
    boosts: "p",
    steps: 4,
    after: [". . . . . . . . . p1 p0"],
  });
  picture("finds the head of a snake that does not boost a plain body", {
    before: ["a3 a2 a1 a0 . . b0 b1"],
    boosts: "a",
    after: [".  .  *  .  * b0 b1 ."],
  });
  picture("finds its tail a plain body too", {
    before: ["a1 a0 b1 b0 ."],
    boosts: "a",
    after: [".  .  *  b1 b0"],
  });
  picture("has head-ons of its own", {
    before: ["a2 a1 a0 . .  . b0 b1"],
    boosts: "ab",
    after: [".  .  a2 a1 a0 * .  ."],
  });
});
