import { BodyBits } from "../abi/cell";
import { Way } from "../abi/input";
import { Segment } from "../abi/tiles";
import { fold } from "../kernel/hash";
import { UndoableTable } from "../kernel/journal";
import { Point } from "../kernel/point";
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

/** A snake as a list of `Segment`s. Places in it count from the tail. */
@final
export class Chain {
  length: i32 = 0;
  tailWay: Way = TAIL_STAYED;
  /** The list creeps along a table twice as long, and is moved back when it reaches the end. */
  private readonly segments: UndoableTable<i32>;
  private first: i32 = 0;

  constructor(
    private readonly floor: Floor,
    readonly mostLength: i32,
    private readonly hasHoles: bool,
  ) {
    this.segments = new UndoableTable<i32>(2 * mostLength + 2);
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

  pointAt(place: i32): Point {
    return this.segments[this.first + place] & POINT_MASK;
  }

  isGap(place: i32): bool {
    return (this.segments[this.first + place] & Segment.Gap) != 0;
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
      for (let place = 0; place < this.length; place++)
        segments[place] = segments[this.first + place];
      this.first = 0;
    }
    const last = this.first + this.length - 1;
    segments[last] = withWay(segments[last], way);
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
    for (let place = last; place >= first; place--) {
      segments[place] = withWay(segments[place], wayOf(segments[max(first, place - 1)]) ^ 2);
    }
    for (let low = first, high = last; low < high; low++, high--) {
      const segment = segments[low];
      segments[low] = segments[high];
      segments[high] = segment;
    }
    this.tailWay = TAIL_STAYED;
  }

  private append(point: Point, way: Way, isGap: bool): void {
    this.segments[this.first + this.length++] = withWay(point, way) | (isGap ? Segment.Gap : 0);
    this.floor.cover(point, isGap);
    fold(point);
  }
}
