// A test of a tile or a twist as a picture, run in all four rotations. `before` is a level's map, and
// `after` is in the characters of a state's view. `input` has a replay's symbols: `2.U` is three steps.

import { expect, test } from "vitest";
import { BOOSTING_INPUTS, HEADINGS } from "../../web/engine/binding/inputs.ts";
import { cellOf } from "../../web/engine/binding/tiles/symbols.ts";
import { openGame } from "../../web/engine/mod.ts";
import { eachInput } from "../../web/engine/replay/runs.ts";
import { turnInput, turnPicture } from "./picture.ts";
import { openStage } from "./stage.ts";

const ARROWS = "^>v<";
const RADIUS = 24;

function turnMap(rows, turns) {
  const turnArrow = (arrow) => ARROWS[(ARROWS.indexOf(arrow) + turns) % 4];
  return turnPicture(rows.map((row) => [...row].join(" ")), turns)
    .map((row) => row.join("").replace(/[\^>v<]/g, turnArrow));
}

/** The part of the view that lies over a picture whose corner is at `left`, `top`. */
function seen(game, rows, left, top) {
  const { view, body: [[x, y]] } = game.state(RADIUS);
  return rows.map((row, down) =>
    view[RADIUS - y + top + down].substr(RADIUS - x + left, row.length)
  );
}

/** `open` gives the game and the picture's corner. In `after`, a `~` is a cell that chance may fill. */
function picturesOf(mode, open) {
  return (name, { before, after, input, header, options, ...expected }) =>
    test.each([0, 1, 2, 3])(`${mode}: ${name} (turned %i times)`, async (turns) => {
      const rows = turnMap(before, turns);
      const heading = turnInput("right", turns);
      const { game, left = 0, top = 0 } = await open({ rows, heading, turns, header, options });
      for (const each of eachInput(input, BOOSTING_INPUTS)) {
        const [direction, boost] = each.split("+");
        game.step(turnInput(direction, turns) + (boost ? "+boost" : ""));
      }
      expect(game.state()).toMatchObject({ status: "running", ...expected });
      if (after) {
        const wanted = turnMap(after, turns);
        const found = seen(game, wanted, left, top)
          .map((row, y) =>
            row.replace(/[.*!aLQ_]/g, (symbol, x) => wanted[y][x] === "~" ? "~" : symbol)
          );
        expect(found).toEqual(wanted);
      }
      game.close();
    });
}

export const trialPicture = picturesOf("trial", async ({ rows, heading, header }) => {
  const lines = Object.entries({ heading, length: 1, ...header }).map((pair) => pair.join(": "));
  return { game: await openGame("trial", { level: [...lines, ...rows].join("\n") }) };
});

/** The picture lies in the middle of the board. Winged food first drifts up and to the right. */
export const remixPicture = picturesOf(
  "remix",
  async ({ rows, heading, turns, header, options }) => {
    const { game, scene: { board, wasm } } = await openStage("remix", options);
    const [left, top] = [(board.width - rows[0].length) >> 1, (board.height - rows.length) >> 1];
    const cells = rows.flatMap((row, y) =>
      [...row].map((symbol, x) => [left + x, top + y, symbol])
    );
    const [startX, startY] = cells.find(([, , symbol]) => symbol === "S");
    wasm.remixStart(startX, startY, HEADINGS.indexOf(heading), header?.length ?? 1);
    for (const [x, y, symbol] of cells) if (cellOf(symbol) > 0) wasm.remixPut(x, y, cellOf(symbol));
    wasm.remixReady(turns);
    wasm.build();
    return { game, left, top };
  },
);
