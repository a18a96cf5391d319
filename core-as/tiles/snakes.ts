import { Cell } from "../abi/cell";
import { Way } from "../abi/input";
import { Cause } from "../abi/outcome";
import { Twist } from "../abi/tiles";
import { NOWHERE, opposite, Point } from "../kernel/point";
import { TAIL_STAYED } from "../snake/slots";
import { Chain } from "./chain";
import { Floor, isCrate } from "./floor";

/**
 * The player's snake and, with a mirror, its twin, which makes every move turned half round. They
 * grow and shrink together. Without a mirror, the twin is the snake itself.
 */
@final
export class Snakes {
  readonly own: Chain;
  readonly twin: Chain;
  readonly count: i32;
  /** Steps for which the tails are still to stay where they are. */
  growth: i32 = 0;

  constructor(
    private readonly floor: Floor,
    twists: i32,
    mostLength: i32,
    readonly growthPerFood: i32,
  ) {
    const hasHoles = (twists & Twist.Holes) != 0;
    const own = new Chain(floor, mostLength, hasHoles);
    this.own = own;
    this.twin = twists & Twist.Mirror ? new Chain(floor, mostLength, hasHoles) : own;
    this.count = twists & Twist.Mirror ? 2 : 1;
  }

  /** Number 0 is the player's. */
  @inline at(number: i32): Chain {
    return number == 0 ? this.own : this.twin;
  }

  /** The way that a snake goes when the player's goes `way`. */
  @inline wayOf(number: i32, way: Way): Way {
    return way ^ (2 * number);
  }

  spawn(point: Point, heading: Way, length: i32): void {
    this.growth = length - 1;
    this.own.spawn(point, heading);
    if (this.count > 1) this.twin.spawn(this.floor.mirrored(point), opposite(heading));
  }

  targetOf(number: i32, way: Way): Point {
    return this.floor.landing(this.at(number).head, this.wayOf(number, way));
  }

  /** Where the crate on a snake's target would go, or `NOWHERE` if there is no crate. */
  crateTargetOf(number: i32, way: Way): Point {
    const target = this.targetOf(number, way);
    if (!isCrate(this.floor.grid.at(target))) return NOWHERE;
    return this.floor.grid.neighbour(target, this.wayOf(number, way));
  }

  /** What a move this way would run into, if anything. */
  obstacle(way: Way): Cause {
    for (let number = 0; number < this.count; number++) {
      const cause = this.obstacleOf(number, way);
      if (cause != Cause.None) return cause;
    }
    return this.count > 1 ? this.clash(way) : Cause.None;
  }

  /** After the heads have moved: the tails follow, unless the snakes are growing. */
  follow(): void {
    if (this.growth > 0) this.growth--;
    else this.shorten(1);
  }

  /** It leaves at least the head. */
  shorten(cells: i32): void {
    for (cells = min(cells, this.own.length - 1); cells > 0; cells--) {
      for (let number = 0; number < this.count; number++) this.at(number).pullTail();
    }
  }

  stayPut(): void {
    this.own.tailWay = this.twin.tailWay = TAIL_STAYED;
  }

  /** The moves from the nearer head to a cell, if nothing were in the way. */
  distanceTo(point: Point): i32 {
    const floor = this.floor;
    const fromOwn = floor.distanceX(this.own.head, point) + floor.distanceY(this.own.head, point);
    return min(
      fromOwn,
      floor.distanceX(this.twin.head, point) + floor.distanceY(this.twin.head, point),
    );
  }

  private obstacleOf(number: i32, way: Way): Cause {
    const floor = this.floor;
    const target = this.targetOf(number, way);
    if (floor.bars(target, this.wayOf(number, way))) return Cause.Wall;
    if (floor.hasSolid(target) && !this.vacates(target, way)) return Cause.Self;
    const tile = floor.grid.at(target);
    if (!isCrate(tile)) return Cause.None;
    const behind = this.crateTargetOf(number, way);
    const opens = tile == Cell.CratedFood && floor.grid.at(behind) == Cell.Mark;
    return floor.isPlain(behind) || (opens && !floor.isCovered(behind)) ? Cause.None : Cause.Wall;
  }

  /** Whether the solid segment on a cell is a tail that leaves it in this move. */
  private vacates(point: Point, way: Way): bool {
    let isTail = false;
    for (let number = 0; number < this.count; number++) {
      const eats = this.floor.grid.at(this.targetOf(number, way)) == Cell.Food;
      if (eats && this.growthPerFood > 0) return false;
      if (this.at(number).tail == point && !this.at(number).isGap(0)) isTail = true;
    }
    return isTail && this.growth == 0;
  }

  /** Two heads cannot meet or change places, nor a crate go where the other snake or its crate does. */
  private clash(way: Way): Cause {
    const own = this.targetOf(0, way);
    const twin = this.targetOf(1, way);
    if (own == twin || own == this.twin.head || twin == this.own.head) return Cause.Self;
    const ownCrate = this.crateTargetOf(0, way);
    const twinCrate = this.crateTargetOf(1, way);
    const cratesMeet = ownCrate != NOWHERE && ownCrate == twinCrate;
    return cratesMeet || ownCrate == twin || twinCrate == own ? Cause.Wall : Cause.None;
  }
}
