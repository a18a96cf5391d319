import { expect, test } from "vitest";
import { BodyBits, Cell } from "../../../core-as/abi/cell.ts";
import { Sight } from "../../../web/draw/world/sight.ts";
import { StrandFinder } from "../../../web/draw/world/strands.ts";

/** A sight of a picture in which `^ > v <` are the player's cells, and `u r d l` a rival's. */
function sightOf(...rows) {
  const cellOf = (symbol) => {
    const index = "^>v<urdl".indexOf(symbol);
    return index < 0 ? Cell.Free : Cell.Body | (index >> 2) << BodyBits.SkinShift | index & 3;
  };
  const cells = Uint8Array.from(rows.join(""), cellOf);
  return {
    cells,
    bodies: [...cells.keys()].filter((place) => cells[place] >= Cell.Body),
    pointOf: Sight.prototype.pointOf,
    area: { left: 0, top: 0, columns: rows[0].length, rows: rows.length },
    boardX: (x) => x,
    boardY: (y) => y,
  };
}

const pathOf = ({ points }) => points.map(({ x, y }) => `${x}${y}`).join(" ");

test("a snake that leaves the sight and comes back is two strands, one with each end", () => {
  const sight = sightOf(
    ".....",
    ".>>>>",
    ".....",
    "..<<<",
    ".....",
  );
  const head = { x: 2, y: 3, stride: 1 };
  const [back, front] = new StrandFinder().find(sight, [head], 0);
  expect([pathOf(back), back.vacated, back.head]).toEqual(["11 21 31 41", 0, undefined]);
  expect([pathOf(front), front.vacated, front.head]).toEqual(["43 33 23", undefined, head]);
});

test("a head that faces a body, even its own tail, is not joined to it", () => {
  const sight = sightOf(
    "......",
    ".>vll.",
    ".^<...",
    "......",
  );
  const heads = [{ x: 1, y: 2, stride: 1 }, { x: 3, y: 1, stride: 1 }];
  const strands = new StrandFinder().find(sight, heads, 0);
  expect(strands.map((each) => [each.skin, pathOf(each)]))
    .toEqual([[0, "11 21 22 12"], [1, "41 31"]]);
});

test("a tail glides from where it was, round a corner too, and stays while the snake grows", () => {
  const finder = new StrandFinder();
  const find = (step, x, ...rows) =>
    finder.find(sightOf("......", ...rows, "......"), [{ x, y: 2, stride: 1 }], step)[0];
  find(1, 2, ".v....", ".>>...");
  const moved = find(2, 3, "......", ".>>>..");
  expect([pathOf(moved), moved.vacated, moved.corners]).toEqual(["11 12 22 32", 1, [1]]);
  const grown = find(3, 4, "......", ".>>>>.");
  expect([pathOf(grown), grown.vacated]).toEqual(["12 22 32 42", 0]);
});
