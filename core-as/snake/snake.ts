import { BodyBits, Cell } from "../abi/cell";
import { Way } from "../abi/input";
import { Grid } from "../kernel/grid";
import { fold } from "../kernel/hash";
import { NOWHERE, Point } from "../kernel/point";
import { TAIL_STAYED } from "./slots";

/** The player's snake. Its cells point the way from tail to head, so it needs no list of them. */
@final
export class Snake {
  head: Point = NOWHERE;
  tail: Point = NOWHERE;
  length: i32 = 0;
  heading: Way = Way.Right;
  tailWay: Way = TAIL_STAYED;
  /** Steps for which the tail is still to stay where it is. */
  growth: i32 = 0;

  constructor(private readonly grid: Grid) {}

  /** Lays a straight snake, from its tail. */
  spawn(tail: Point, heading: Way, length: i32): void {
    this.head = this.tail = tail;
    this.heading = heading;
    this.tailWay = TAIL_STAYED;
    this.length = 1;
    this.growth = length - 1;
    this.grid.put(tail, Cell.Body | heading);
    while (this.growth > 0) this.moveTo(this.ahead());
  }

  ahead(): Point {
    return this.grid.neighbour(this.head, this.heading);
  }

  /** Whether the tail leaves `point` in the next move. */
  vacates(point: Point): bool {
    return point == this.tail && this.growth == 0;
  }

  /** The segment after `point`, towards the head. */
  next(point: Point): Point {
    return this.grid.neighbour(point, this.grid.at(point) & BodyBits.WayMask);
  }

  /** Moves into the cell ahead, replacing whatever it held. */
  moveTo(point: Point): void {
    const segment = Cell.Body | this.heading;
    this.grid.put(this.head, segment);
    if (this.growth > 0) this.keepTail();
    else this.pullTail();
    this.grid.put(point, segment);
    this.head = point;
    fold(point);
  }

  private keepTail(): void {
    this.growth--;
    this.length++;
    this.tailWay = TAIL_STAYED;
  }

  private pullTail(): void {
    this.tailWay = this.grid.at(this.tail) & BodyBits.WayMask;
    this.grid.put(this.tail, Cell.Free);
    this.tail = this.grid.neighbour(this.tail, this.tailWay);
  }
}
