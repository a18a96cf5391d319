import { Cell } from "../abi/cell";
import { CellCode } from "../abi/cell_code";
import { NOWHERE, Point, pointAt, xOf, yOf } from "../kernel/point";
import { wrap } from "../snake/observe";
import { Floor } from "./floor";
import { isNearLight } from "./light";
import { Snakes } from "./snakes";

/** Writes the `CellCode`s around the head. A twin's body counts as one's own, since it moves as one. */
export function observeTiles(
  floor: Floor,
  snakes: Snakes,
  isDark: bool,
  radius: i32,
  to: usize,
): void {
  const grid = floor.grid;
  const head = snakes.own.head;
  for (let y = yOf(head) - radius; y <= yOf(head) + radius; y++) {
    for (let x = xOf(head) - radius; x <= xOf(head) + radius; x++) {
      let point = NOWHERE;
      if (grid.contains(x, y) || grid.wraps)
        point = pointAt(wrap(x, grid.width), wrap(y, grid.height));
      const isUnseen = isDark && point != NOWHERE && !isNearLight(floor, snakes, point);
      store<u8>(to++, isUnseen ? CellCode.Unseen : codeAt(floor, snakes, point));
    }
  }
}

function codeAt(floor: Floor, snakes: Snakes, point: Point): CellCode {
  if (point == snakes.own.head) return CellCode.OwnHead;
  if (point == snakes.twin.head) return CellCode.OtherHead;
  if (floor.isCovered(point)) return floor.hasSolid(point) ? CellCode.OwnBody : CellCode.Gap;
  const tile = min<i32>(floor.tileAt(point), Cell.Moulted);
  return tile <= Cell.Food ? tile : tile + CellCode.Offset;
}
