import { TileRule } from "../../../abi/tiles";
import { Table } from "../../../kernel/memory";
import { NOWHERE, Point } from "../../../kernel/point";
import { Trial } from "../trial";
import { Flood } from "./flood";
import { FINISH, Stops } from "./stops";
import { Terrain } from "./terrain";

export const KEY_SETS = 1 << TileRule.Keys;
const LEAST_FLOODS = 5;
const MOST_FLOODS = 64;
/** All floods together have about this many cells. */
const FLOOD_CELLS = 1 << 21;

export function floodsFor(terrain: Terrain): StaticArray<Flood> {
  const count = max(LEAST_FLOODS, min(MOST_FLOODS, FLOOD_CELLS / terrain.grounds.length));
  const floods = new StaticArray<Flood>(count);
  for (let index = 0; index < count; index++) floods[index] = new Flood(terrain);
  return floods;
}

/** The cost from any cell to each stop, by floods of which it keeps those last used. */
@final
export class Distances {
  /** The cells that floods have looked at. Whoever counts them sets it back. */
  effort: i32 = 0;
  /** For each flood, the stop and the keys that it is for as one number, and when it was last used. */
  private readonly subjects: Table<i32> = new Table<i32>(MOST_FLOODS);
  private readonly usedAt: Table<i64> = new Table<i64>(MOST_FLOODS);
  private readonly floodOfSubject: Table<u8> = new Table<u8>((FINISH + 1) * KEY_SETS);
  private uses: i64 = 0;

  constructor(
    private readonly game: Trial,
    private readonly terrain: Terrain,
    private readonly stops: Stops,
    private readonly floods: StaticArray<Flood>,
  ) {}

  get floodCount(): i32 {
    return this.floods.length;
  }

  forget(): void {
    for (let index = 0; index < MOST_FLOODS; index++) this.subjects[index] = -1;
  }

  /** From a head to a stop or to `FINISH`. With a mirror, either head may get there. */
  between(from: Point, stop: i32, keys: i32): i32 {
    this.prepare(from, stop, keys, i32.MAX_VALUE);
    return this.soFar(from, stop, keys);
  }

  /** Does the work of `between` until `effort` reaches `mostEffort`. True if it is all done. */
  prepare(from: Point, stop: i32, keys: i32, mostEffort: i32): bool {
    const flood = this.floodFor(stop, keys);
    if (!this.spreadTo(flood, from, mostEffort)) return false;
    return (
      this.game.snakes.count == 1 ||
      this.spreadTo(flood, this.game.floor.mirrored(from), mostEffort)
    );
  }

  /** Like `between`, but `FAR` for a cell that the flood has not come to yet. */
  soFar(from: Point, stop: i32, keys: i32): i32 {
    const floor = this.game.floor;
    const flood = this.floodFor(stop, keys);
    const cost = flood.costOf(floor.placeOf(from));
    if (this.game.snakes.count == 1) return cost;
    return min(cost, flood.costOf(floor.placeOf(floor.mirrored(from))));
  }

  private spreadTo(flood: Flood, point: Point, mostEffort: i32): bool {
    const place = this.game.floor.placeOf(point);
    while (!flood.has(place) && !flood.isDone) {
      if (this.effort >= mostEffort) return false;
      this.effort += flood.spread();
    }
    return true;
  }

  private floodFor(stop: i32, keys: i32): Flood {
    keys &= this.terrain.doors;
    const subject = stop * KEY_SETS + keys;
    let index = <i32>this.floodOfSubject[subject];
    if (this.subjects[index] != subject) {
      for (let other = 0; other < this.floods.length; other++) {
        if (this.usedAt[other] < this.usedAt[index]) index = other;
      }
      this.subjects[index] = subject;
      this.floodOfSubject[subject] = <u8>index;
      this.start(this.floods[index], stop, keys);
    }
    this.usedAt[index] = ++this.uses;
    return this.floods[index];
  }

  private start(flood: Flood, stop: i32, keys: i32): void {
    const point = stop == FINISH ? this.stops.unexplored : this.stops.points.get(stop);
    const exits = this.terrain.exits;
    flood.start(keys, false);
    // Clearing a cell is this much quicker than looking at it.
    this.effort += this.terrain.grounds.length >> 6;
    if (point != NOWHERE) flood.addSource(this.game.floor.placeOf(point));
    else for (let index = 0; index < exits.length; index++) flood.addSource(exits.get(index));
  }
}
