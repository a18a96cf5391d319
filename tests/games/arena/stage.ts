// An Arena whose snakes lie and move as a test says. A snake is `{ body, growth }`, head first.

import { BodyBits, Cell } from "../../../core-as/abi/cell.ts";
import { STEP_X, STEP_Y } from "../../../web/engine/binding/board.ts";
import { openStage, wayBetween } from "../../support/stage.ts";

const SIZE = 32;
export const MAX_SNAKES = 17;

/** `numbers` says where each snake is stored. The one at 0 is the player. */
export async function stageArena({ snakes, foods = [], walls = [] }, numbers) {
  const { game, scene } = await openStage("arena", { size: SIZE, rivals: MAX_SNAKES - 1 });
  const { wasm } = scene;
  const board = scene.board;
  wasm.arenaEmpty();
  for (const cell of foods) wasm.arenaPut(...cell, Cell.Food);
  for (const cell of walls) wasm.arenaPut(...cell, Cell.Wall);
  for (const [index, { body, growth = 0 }] of snakes.entries()) {
    const cells = body.toReversed();
    const [first, ...rest] = cells.slice(1).map((cell, at) => wayBetween(cells[at], cell));
    wasm.arenaTail(numbers[index], ...cells[0], first, growth);
    for (const way of rest) wasm.arenaSegment(numbers[index], way);
  }

  function bodyOf(number) {
    const tail = wasm.arenaTailOf(number);
    const body = [];
    let [x, y] = [tail & 0xffff, tail >> 16];
    while (body.length < wasm.arenaLengthOf(number)) {
      body.unshift([x, y]);
      const way = board.at(x, y) & BodyBits.WayMask;
      [x, y] = [x + STEP_X[way], y + STEP_Y[way]];
    }
    return body;
  }

  function cellsThat(accept) {
    const cells = [];
    for (let y = 0; y < SIZE; y++) {
      for (let x = 0; x < SIZE; x++) if (accept(board.at(x, y))) cells.push(`${x},${y}`);
    }
    return cells.sort();
  }

  return {
    game,
    scene,
    /** Takes a `{ way, boosts }` for each living snake. */
    move(plans) {
      plans.forEach((plan, index) =>
        plan && wasm.arenaSteer(numbers[index], plan.way, plan.boosts)
      );
      wasm.arenaMove();
      wasm.build();
    },
    /** Empty for a dead rival. */
    bodies: () => numbers.map(bodyOf),
    foods: () => cellsThat((cell) => cell === Cell.Food || cell === Cell.Remains),
    taken: () => cellsThat((cell) => cell >= Cell.Body),
    heads: () => cellsThat((cell) => cell >= Cell.Body && cell & BodyBits.Head),
  };
}
