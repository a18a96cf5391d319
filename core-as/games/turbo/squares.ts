// Squares of cells, each named by its top left corner. None lies across an edge of the board.

import { Cell } from "../../abi/cell";
import { Grid } from "../../kernel/grid";
import { NOWHERE, Point, pointAt } from "../../kernel/point";
import { Random } from "../../kernel/random";

const BLIND_TRIES = 16;

export function fillSquare(grid: Grid, corner: Point, side: i32, cell: Cell): void {
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) grid.put(corner + pointAt(x, y), cell);
  }
}

function isFreeSquare(grid: Grid, corner: Point, side: i32): bool {
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      if (grid.at(corner + pointAt(x, y)) != Cell.Free) return false;
    }
  }
  return true;
}

/**
 * A square of free cells, all equally likely, or `NOWHERE` if none fits. If blind tries fail it looks
 * at every place, which only boards as small as Turbo's can afford.
 */
export function randomFreeSquare(grid: Grid, random: Random, side: i32): Point {
  const columns = grid.width - side + 1;
  const places = columns * (grid.height - side + 1);
  for (let tries = 0; tries < BLIND_TRIES; tries++) {
    const corner = cornerAt(random.below(places), columns);
    if (isFreeSquare(grid, corner, side)) return corner;
  }
  // The n-th square that fits takes over with a chance of 1 in n, which leaves all equally likely.
  let chosen = NOWHERE;
  for (let place = 0, fits = 0; place < places; place++) {
    const corner = cornerAt(place, columns);
    if (isFreeSquare(grid, corner, side) && random.below(++fits) == 0) chosen = corner;
  }
  return chosen;
}

function cornerAt(place: i32, columns: i32): Point {
  return pointAt(place % columns, place / columns);
}
