import { Cell } from "../abi/cell";
import { TileRule } from "../abi/tiles";
import { Point, pointAt, xOf, yOf } from "../kernel/point";
import { Floor } from "./floor";
import { Snakes } from "./snakes";

/** Whether a cell can be seen in the dark: it is near a head, or beside a food. */
export function isNearLight(floor: Floor, snakes: Snakes, point: Point): bool {
  for (let number = 0; number < snakes.count; number++) {
    const across = floor.distanceX(snakes.at(number).head, point);
    const down = floor.distanceY(snakes.at(number).head, point);
    if (across * across + down * down <= TileRule.HeadLightSquared) return true;
  }
  for (let y = yOf(point) - 1; y <= yOf(point) + 1; y++) {
    for (let x = xOf(point) - 1; x <= xOf(point) + 1; x++) {
      if (!floor.grid.contains(x, y)) continue;
      const tile = floor.grid.at(pointAt(x, y));
      if (tile == Cell.Food || tile == Cell.LockedFood || tile == Cell.CratedFood) return true;
    }
  }
  return false;
}
