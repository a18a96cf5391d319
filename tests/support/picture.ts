// A test of a rule as a picture, run in all four rotations.
//
//   0 1 2 …  the snake, from its head      f food   b bomb   p a prize of 30
//   .        a free cell                   #        beyond the edge of the board
//   F        the cells of one square food

import { expect, test } from "vitest";
import { HEADINGS } from "../../web/engine/binding/inputs.ts";
import { arrange, openStage } from "./stage.ts";

const ITEMS = { f: { kind: "food" }, b: { kind: "bomb" }, p: { kind: "prize", value: 30 } };

/** A picture's rows of symbols, after quarter turns clockwise. */
export function turnPicture(lines, turns) {
  let rows = lines.map((line) => line.trim().split(/\s+/));
  for (let turn = 0; turn < turns; turn++) {
    rows = rows[0].map((_, x) => rows.map((row) => row[x]).reverse());
  }
  return rows;
}

export function turnInput(input, turns) {
  if (input === "none") return input;
  const halves = input.split("-").map((half) => HEADINGS[(HEADINGS.indexOf(half) + turns) % 4]);
  return (["up", "down"].includes(halves[0]) ? halves : halves.reverse()).join("-");
}

/** Where a picture starts along one axis: against the edge that it shows, or else in the middle. */
function offset(lines, boardSide) {
  const isEdge = (line) => line.every((symbol) => symbol === "#");
  if (isEdge(lines[0])) return -1;
  if (isEdge(lines.at(-1))) return boardSide - lines.length + 1;
  return (boardSide - lines.length) >> 1;
}

function read(rows, board) {
  const left = offset(rows[0].map((_, x) => rows.map((row) => row[x])), board.width);
  const top = offset(rows, board.height);
  const picture = { body: [], items: [] };
  rows.forEach((row, y) =>
    row.forEach((symbol, x) => {
      if (/\d/.test(symbol)) picture.body[Number(symbol)] = [left + x, top + y];
      if (symbol in ITEMS) picture.items.push({ ...ITEMS[symbol], x: left + x, y: top + y });
    })
  );
  const y = rows.findIndex((row) => row.includes("F"));
  if (y >= 0) {
    const [x, last] = [rows[y].indexOf("F"), rows[y].lastIndexOf("F")];
    picture.items.push({ kind: "food", x: left + x, y: top + y, value: last - x + 1 });
  }
  return picture;
}

/**
 * Makes the `picture` function of one game. `input` is one input or several; `after` shows the snake
 * and any items that must still be there; every other field is compared with the final state.
 */
export function scenesOf(mode, modeOptions = {}) {
  return function picture(name, description) {
    const { before, after, input = "none", heading = "right", options, startScore, ...expected } =
      description;
    test.each([0, 1, 2, 3])(`${mode}: ${name} (turned %i times)`, async (turns) => {
      const { game, scene } = await openStage(mode, { ...modeOptions, ...options });
      const board = scene.board;
      const start = read(turnPicture(before, turns), board);
      arrange(scene, { ...start, heading: turnInput(heading, turns), score: startScore });

      for (const each of [input].flat()) game.step(turnInput(each, turns));

      const state = game.state();
      expect(state).toMatchObject({ status: "running", ...expected });
      if (after) {
        const { body, items } = read(turnPicture(after, turns), board);
        const units = state.width / board.width;
        expect(state.body).toEqual(body.map(([x, y]) => [x * units, y * units]));
        for (const { kind, x, y } of items) {
          expect(state.items).toContainEqual(expect.objectContaining({ kind, x, y }));
        }
      }
      game.close();
    });
  };
}
