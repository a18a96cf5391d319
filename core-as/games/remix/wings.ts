import { Cell } from "../../abi/cell";
import { fold } from "../../kernel/hash";
import { NOWHERE } from "../../kernel/point";
import { Floor } from "../../tiles/floor";
import { Snakes } from "../../tiles/snakes";
import { Reach } from "./reach";
import { Piece } from "./serving";

/**
 * Moves a food one cell along its diagonal. Where that is taken it bounces: to either side, or else
 * back. It holds still beside a head, or it could dodge a move that was aimed well.
 */
export function drift(food: Piece, floor: Floor, snakes: Snakes, reach: Reach): void {
  if (food.tile != Cell.Food || snakes.distanceTo(food.point) <= 1) return;
  for (let bounce = 0; bounce < 4; bounce++) {
    const way = (food.drift + (bounce == 2 ? 3 : bounce == 3 ? 2 : bounce)) & 3;
    const beside = floor.grid.neighbour(food.point, way);
    const next = beside == NOWHERE ? NOWHERE : floor.grid.neighbour(beside, (way + 1) & 3);
    if (!floor.isPlain(next) || !reach.has(next)) continue;
    food.drift = way;
    food.moveTo(next, Cell.Food);
    return fold(next);
  }
}
