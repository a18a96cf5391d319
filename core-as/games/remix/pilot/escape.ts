import { Cell } from "../../../abi/cell";
import { Way } from "../../../abi/input";
import { Cause } from "../../../abi/outcome";
import { Twist } from "../../../abi/tiles";
import { Table } from "../../../kernel/memory";
import { NOWHERE, opposite, Point } from "../../../kernel/point";
import { List } from "../../../pilot/list";
import { MOST_DEPTH, Rehearsal } from "../../../pilot/tiles/rehearsal";
import { isCrate } from "../../../tiles/floor";
import { Remix } from "../remix";

/** Room of this many cells for each segment is as good as a way to the tail. */
const ROOM_PER_SEGMENT = 3;
const AMPLE = 1 << 16;
/** A flood misjudges what the next few steps do. With a mirror it also misses that the heads meet. */
const STEPS_PLAYED_OUT = 4;
const MIRRORED_STEPS_PLAYED_OUT = 10;

/** Looks for a way to live on, depth first, trying the step with most room first. */
@final
export class Escape {
  /** The ways of the longest line of the last search. */
  private readonly longest: List<u8> = new List<u8>(MOST_DEPTH);
  private readonly reached: Table<bool>;
  private readonly queue: List<Point>;
  private triesLeft: i32 = 0;
  private startDepth: i32 = 0;

  constructor(
    private readonly game: Remix,
    private readonly rehearsal: Rehearsal,
  ) {
    this.reached = new Table<bool>(game.floor.grid.cellCount);
    this.queue = new List<Point>(game.floor.grid.cellCount);
  }

  /** Whether one is found from where the rehearsal stands, within this many steps tried. */
  exists(tries: i32): bool {
    this.startDepth = this.rehearsal.depth;
    this.triesLeft = tries;
    this.longest.clear();
    const exists = this.livesOn(0);
    this.rehearsal.rewind(this.startDepth);
    return exists;
  }

  /** Plays the first steps of the way that was found, or else of the longest line. */
  follow(steps: i32): void {
    for (let step = 0; step < min(steps, this.longest.length); step++) {
      this.rehearsal.play(this.longest.get(step));
    }
  }

  private livesOn(room: i32): bool {
    const game = this.game;
    const rehearsal = this.rehearsal;
    const depth = rehearsal.depth;
    const steps = depth - this.startDepth;
    const playedOut = game.has(Twist.Mirror) ? MIRRORED_STEPS_PLAYED_OUT : STEPS_PLAYED_OUT;
    const isSafe = game.isWon || (!game.over && steps >= playedOut && room >= AMPLE);
    if (isSafe || steps > this.longest.length) this.noteLine();
    if (isSafe || game.over || rehearsal.isFull) return isSafe;
    const heading = game.snakes.own.heading;
    const left = this.rankOf((heading + 3) & 3);
    const ahead = this.rankOf(heading);
    const right = this.rankOf((heading + 1) & 3);
    for (let rank = max(left, max(ahead, right)); rank >= 0 && this.triesLeft-- > 0;) {
      rehearsal.play(rank & 3);
      if (this.livesOn(rank >> 4)) return true;
      rehearsal.rewind(depth);
      rank = max(
        left < rank ? left : -1,
        max(ahead < rank ? ahead : -1, right < rank ? right : -1),
      );
    }
    return false;
  }

  private noteLine(): void {
    this.longest.clear();
    for (let depth = this.startDepth; depth < this.rehearsal.depth; depth++) {
      this.longest.push(this.rehearsal.ways[depth]);
    }
  }

  /** A step as one number: its room, then how closely it keeps to walls, then its way. -1 if it is barred. */
  private rankOf(way: Way): i32 {
    const snakes = this.game.snakes;
    if (snakes.obstacle(way) != Cause.None) return -1;
    const target = snakes.targetOf(0, way);
    let closedSides = 0;
    for (let side = Way.Up; side <= Way.Left; side++) {
      const beside = this.game.floor.grid.neighbour(target, side);
      if (side != opposite(way) && !this.isOpen(beside)) closedSides++;
    }
    return (this.roomAt(target) << 4) | (closedSides << 2) | way;
  }

  /** The cells in reach, or `AMPLE` if they are many or lead to the tail. */
  private roomAt(start: Point): i32 {
    const floor = this.game.floor;
    const own = this.game.snakes.own;
    const queue = this.queue;
    const tail = floor.grid.at(own.tail) >= Cell.Moulted ? NOWHERE : own.tail;
    if (start == tail) return AMPLE;
    this.rehearsal.effort++;
    this.reached.clear();
    this.reached[floor.placeOf(start)] = true;
    queue.clear();
    queue.push(start);
    for (let index = 0; index < queue.length; index++) {
      for (let way = Way.Up; way <= Way.Left; way++) {
        const next = floor.grid.neighbour(queue.get(index), way);
        if (next == NOWHERE || this.reached[floor.placeOf(next)]) continue;
        if (next == tail || queue.length > ROOM_PER_SEGMENT * (own.length + STEPS_PLAYED_OUT))
          return AMPLE;
        this.reached[floor.placeOf(next)] = true;
        if (this.isOpen(next)) queue.push(next);
      }
    }
    return queue.length;
  }

  private isOpen(point: Point): bool {
    const floor = this.game.floor;
    if (!this.isClear(point)) return false;
    return this.game.snakes.count == 1 || this.isClear(floor.mirrored(point));
  }

  private isClear(point: Point): bool {
    const floor = this.game.floor;
    return !floor.bars(point, Way.Up) && !floor.hasSolid(point) && !isCrate(floor.grid.at(point));
  }
}
