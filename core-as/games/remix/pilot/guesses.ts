import { Cell } from "../../../abi/cell";
import { NOWHERE, Point, pointAt } from "../../../kernel/point";
import { SeenBoard } from "../../../pilot/tiles/seen_board";
import { Remix } from "../remix";
import { Piece } from "../serving";

/**
 * Makes a dark game's rehearsal hold only what the pilot knows. A key or a mark that it has not seen
 * is put where it has not looked for longest, so that it goes to look there.
 */
export function imagineDark(game: Remix, seen: SeenBoard): void {
  const servings = game.servings;
  for (let index = 0; index < servings.length; index++) {
    const serving = servings[index];
    if (!isKnown(serving.poison, seen)) serving.takePoison();
    if (!isKnown(serving.key, seen)) serving.key.remove();
    if (!isKnown(serving.mark, seen)) serving.mark.remove();
  }
  seen.imagine();
  forgetStrays(game);
  game.reach.measure();
  for (let index = 0; index < servings.length; index++) {
    const serving = servings[index];
    if (serving.food.tile == Cell.LockedFood && serving.key.isMissing) {
      serving.key.moveTo(leastKnown(game, seen, 2), Cell.KeyA);
    } else if (serving.food.tile == Cell.CratedFood && serving.mark.isMissing) {
      serving.mark.moveTo(leastKnown(game, seen, 4), Cell.Mark);
    }
  }
}

function isKnown(piece: Piece, seen: SeenBoard): bool {
  return !piece.isMissing && seen.tileAt(piece.point) == piece.tile;
}

/** Clears what is remembered of servings that have gone, or moved. */
function forgetStrays(game: Remix): void {
  const grid = game.floor.grid;
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const point = pointAt(x, y);
      const tile = grid.at(point);
      if (tile == Cell.Free || tile == Cell.Wall || tile >= Cell.Moulted) continue;
      if (!hasPiece(game, point)) grid.put(point, Cell.Free);
    }
  }
}

function hasPiece(game: Remix, point: Point): bool {
  for (let index = 0; index < game.servings.length; index++) {
    const serving = game.servings[index];
    if (point == serving.food.point || point == serving.pair.point) return true;
    if (point == serving.key.point || point == serving.mark.point || point == serving.poison.point)
      return true;
  }
  return false;
}

function leastKnown(game: Remix, seen: SeenBoard, openSides: i32): Point {
  const grid = game.floor.grid;
  let best = NOWHERE;
  let least = i32.MAX_VALUE;
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const point = pointAt(x, y);
      const rank = seen.lastSeen(point) + game.snakes.distanceTo(point);
      if (rank >= least || !game.floor.isPlain(point) || game.isLit(point)) continue;
      if (!game.reach.has(point) || game.reach.openSides(point) < openSides) continue;
      least = rank;
      best = point;
    }
  }
  return best;
}
