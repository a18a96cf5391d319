// Exports that arrange a board of Remix.

import { Cell } from "../../core-as/abi/cell";
import { Way } from "../../core-as/abi/input";
import { Remix } from "../../core-as/games/remix/remix";
import { game } from "../../core-as/kernel/current";
import { pointAt } from "../../core-as/kernel/point";

function remix(): Remix {
  return <Remix>game();
}

/** Empties the board but for a head, which grows to `length` as it moves off. */
export function remixStart(x: i32, y: i32, heading: Way, length: i32): void {
  remix().servings[0].clear();
  remix().floor.clear();
  remix().snakes.spawn(pointAt(x, y), heading, length);
}

/** A second food is the first one's pair. */
export function remixPut(x: i32, y: i32, tile: Cell): void {
  const serving = remix().servings[0];
  const point = pointAt(x, y);
  if (tile == Cell.Wall) remix().floor.grid.put(point, tile);
  else if (tile == Cell.KeyA) serving.key.moveTo(point, tile);
  else if (tile == Cell.Mark) serving.mark.moveTo(point, tile);
  else if (tile == Cell.Poison) serving.poison.moveTo(point, tile);
  else if (!serving.food.isMissing) serving.pair.moveTo(point, tile);
  else serving.food.moveTo(point, (serving.wrapping = tile));
}

export function remixReady(drift: Way): void {
  remix().servings[0].food.drift = drift;
  remix().reach.measure();
}
