import { BodyBits } from "../abi/cell";
import { Way } from "../abi/input";
import { Segment } from "../abi/tiles";
import { fold } from "../kernel/hash";
import { setUndoably } from "../kernel/journal";
import { Table } from "../kernel/memory";
import { opposite, Point } from "../kernel/point";
import { TAIL_STAYED } from "../snake/slots";
import { Floor } from "./floor";

const POINT_MASK = (Segment.CoordinateMask << 16) | Segment.CoordinateMask;
const WAY_MASK = BodyBits.WayMask << Segment.WayShift;

function wayOf(segment: i32): Way {
  return (segment & WAY_MASK) >> Segment.WayShift;
}

function withWay(segment: i32, way: Way): i32 {
  return (segment & ~WAY_MASK) | (way << Segment.WayShift);
}

/** A snake as a list of `Segment`s. Index 0 is the tail. */
@final
export class Chain {
  length: i32 = 0;
  tailWay: Way = TAIL_STAYED;
  /** The list creeps along a table twice as long, and is moved back when it reaches the end. */
  private readonly segments: Table<i32>;
  private first: i32 = 0;

  constructor(
    private readonly floor: Floor,
    readonly mostLength: i32,
    private readonly hasHoles: bool,
  ) {
    this.segments = new Table<i32>(2 * mostLength + 2);
  }

  get address(): usize {
    return this.segments.address + this.first * sizeof<i32>();
  }

  get head(): Point {
    return this.pointAt(this.length - 1);
  }

  get tail(): Point {
    return this.pointAt(0);
  }

  get heading(): Way {
    return wayOf(this.segments[this.first + this.length - 1]);
  }

  pointAt(index: i32): Point {
    return this.segments[this.first + index] & POINT_MASK;
  }

  isGap(index: i32): bool {
    return (this.segments[this.first + index] & Segment.Gap) != 0;
  }

  /** Starts as a head alone, on a floor that has been cleared. */
  spawn(point: Point, heading: Way): void {
    this.first = this.length = 0;
    this.tailWay = TAIL_STAYED;
    this.append(point, heading, false);
  }

  /** Adds a new head, which came this way. */
  extend(point: Point, way: Way): void {
    const segments = this.segments;
    if (this.first + this.length == segments.length) {
      for (let index = 0; index < this.length; index++)
        setUndoably(segments, index, segments[this.first + index]);
      this.first = 0;
    }
    const last = this.first + this.length - 1;
    setUndoably(segments, last, withWay(segments[last], way));
    this.tailWay = TAIL_STAYED;
    this.append(point, way, this.hasHoles && !this.isGap(this.length - 1));
  }

  pullTail(): void {
    this.floor.uncover(this.tail, this.isGap(0));
    this.tailWay = wayOf(this.segments[this.first++]);
    this.length--;
  }

  /** Moves the head alone, to any cell. */
  jumpTo(point: Point): void {
    const heading = this.heading;
    const isGap = this.isGap(this.length - 1);
    this.floor.uncover(this.head, isGap);
    this.length--;
    this.append(point, heading, isGap);
  }

  /** The tail becomes the head, and heads away from the body. */
  reverse(): void {
    const segments = this.segments;
    const first = this.first;
    const last = first + this.length - 1;
    for (let index = last; index >= first; index--) {
      const back = opposite(wayOf(segments[max(first, index - 1)]));
      setUndoably(segments, index, withWay(segments[index], back));
    }
    for (let low = first, high = last; low < high; low++, high--) {
      const segment = segments[low];
      setUndoably(segments, low, segments[high]);
      setUndoably(segments, high, segment);
    }
    this.tailWay = TAIL_STAYED;
  }

  private append(point: Point, way: Way, isGap: bool): void {
    const segment = withWay(point, way) | (isGap ? Segment.Gap : 0);
    setUndoably(this.segments, this.first + this.length++, segment);
    this.floor.cover(point, isGap);
    fold(point);
  }
}
