import { Cell } from "../abi/cell";
import { Way } from "../abi/input";
import { fold } from "../kernel/hash";
import { NOWHERE, Point, pointAt, xOf, yOf } from "../kernel/point";
import { Random } from "../kernel/random";
import { Floor, isKey } from "./floor";
import { Snakes } from "./snakes";

/** Nothing that hurts appears within this many moves of a head. */
export const SAFE_DISTANCE = 3;
/** Sites lie within this many cells of the head along both axes: all of Remix's board, and a bounded part of a level. */
const RANGE = 24;

/** Chooses where something appears. */
export abstract class Sites {
  constructor(
    protected readonly floor: Floor,
    protected readonly snakes: Snakes,
    private readonly random: Random,
  ) {}

  /** Asked only of plain floor. */
  protected abstract suits(point: Point): bool;

  /** Any plain cell that suits, all equally likely, or `NOWHERE`. */
  pick(): Point {
    const grid = this.floor.grid;
    const head = this.snakes.own.head;
    const right = min(grid.width - 1, xOf(head) + RANGE);
    const bottom = min(grid.height - 1, yOf(head) + RANGE);
    let picked = NOWHERE;
    let count = 0;
    for (let y = max(0, yOf(head) - RANGE); y <= bottom; y++) {
      for (let x = max(0, xOf(head) - RANGE); x <= right; x++) {
        const point = pointAt(x, y);
        if (!this.floor.isPlain(point) || !this.suits(point)) continue;
        if (this.random.below(++count) == 0) picked = point;
      }
    }
    if (picked != NOWHERE) fold(picked);
    return picked;
  }

  /**
   * Whether a head can go onto a cell from any side, once the snakes have moved on and `ignored` is
   * gone. With a mirror, the other head must be able to go onto the opposite cell.
   */
  isOpen(point: Point, ignored: Point = NOWHERE): bool {
    if (point == NOWHERE || !this.isClear(point, ignored)) return false;
    if (this.snakes.count == 1) return true;
    const mirrored = this.floor.mirrored(point);
    return mirrored != point && this.isClear(mirrored, ignored);
  }

  openSides(point: Point): i32 {
    let sides = 0;
    for (let way = Way.Up; way <= Way.Left; way++) {
      sides += <i32>this.isOpen(this.floor.grid.neighbour(point, way));
    }
    return sides;
  }

  /** A wall with open cells all round it closes nothing off. It must also be well away from the heads, and make no dead end. */
  canHoldWall(point: Point): bool {
    const grid = this.floor.grid;
    const mirrored = this.snakes.count > 1 ? this.floor.mirrored(point) : point;
    if (this.snakes.distanceTo(point) <= SAFE_DISTANCE || !this.floor.isPlain(mirrored))
      return false;
    for (let way = Way.Up; way <= Way.Left; way++) {
      const side = grid.neighbour(point, way);
      if (side == NOWHERE) continue;
      if (side == mirrored || !this.isOpen(side) || this.openSides(side) < 3) return false;
      const corner = grid.neighbour(side, (way + 1) & 3);
      if (corner != NOWHERE && (corner == mirrored || !this.isOpen(corner))) return false;
    }
    return true;
  }

  private isClear(point: Point, ignored: Point): bool {
    const tile = this.floor.tileAt(point);
    if (tile == Cell.Free || tile == Cell.Food || point == ignored || isKey(tile)) return true;
    if (tile == Cell.Pill || tile == Cell.Poison || tile == Cell.Mark) return true;
    return tile == Cell.Fast || tile == Cell.Slow;
  }
}


@final
export class BrickSites extends Sites {
  protected suits(point: Point): bool {
    return this.canHoldWall(point);
  }
}
