import { Way } from "../../../abi/input";
import { claim } from "../../../kernel/memory";
import { opposite } from "../../../kernel/point";
import { Ground, NO_PLACE, Terrain } from "./terrain";

/** The cost of a way that does not exist. A few of them can be added up. */
export const FAR = 1 << 28;

/**
 * The cheapest ways to some cells, or from them, with some keys in hand. It spreads only as far as
 * it is asked about. Costs are few and small, so it needs no heap: a cell goes round the queue until
 * its turn has come.
 */
@final
export class Flood {
  /** For each place, the cost of the way with both its end cells, or 0 if the flood has not come there. */
  private readonly costs: usize;
  private readonly queue: usize;
  private readonly queueSize: i32;
  private front: i32 = 0;
  private queued: i32 = 0;
  /** Cells that cost no more than this have their turn. */
  private dueCost: i32 = 0;
  /** By the number of the key that a cell needs: whether it can be entered. Bit 0, for no key, is always set. */
  private passes: i32 = 0;
  private isOutward: bool = false;

  constructor(private readonly terrain: Terrain) {
    const cells = terrain.grounds.length;
    this.costs = claim(cells * sizeof<i32>());
    this.queue = claim(cells * sizeof<i32>());
    this.queueSize = cells;
  }

  get isDone(): bool {
    return this.queued == 0;
  }

  start(keys: i32, isOutward: bool): void {
    memory.fill(this.costs, 0, this.queueSize * sizeof<i32>());
    this.front = this.queued = this.dueCost = 0;
    this.passes = (keys << 1) | 1;
    this.isOutward = isOutward;
  }

  addSource(place: i32): void {
    if (this.known(place) == 0) this.reach(place, max(1, <i32>this.terrain.costs[place]));
  }

  has(place: i32): bool {
    return this.known(place) != 0;
  }

  /** Of the steps between a cell and the nearest source, as far as it has spread. */
  costOf(place: i32): i32 {
    const cost = this.known(place);
    return cost == 0 ? FAR : min(FAR - 1, cost - <i32>this.terrain.costs[place]);
  }

  /** Spreads to every cell of the next cost. Returns the number of cells that it looked at. */
  spread(): i32 {
    const count = this.queued;
    this.dueCost += this.terrain.leastCost;
    for (let left = count; left > 0; left--) {
      const place = load<i32>(this.queue + (this.front << 2));
      if (++this.front == this.queueSize) this.front = 0;
      this.queued--;
      const cost = this.known(place);
      if (cost > this.dueCost) this.enqueue(place);
      else this.spreadFrom(place, cost);
    }
    return count;
  }


  @inline private spreadFrom(place: i32, cost: i32): void {
    const terrain = this.terrain;
    const here = <i32>terrain.grounds[place];
    if (this.isOutward && here & Ground.Exit) return;
    for (let way = Way.Up; way <= Way.Left; way++) {
      const next = terrain.landing(place, here, way);
      if (next == NO_PLACE || this.known(next) != 0) continue;
      const there = <i32>terrain.grounds[next];
      const isPassable = this.isOutward
        ? (there >> way) & 1
        : (here >> opposite(way)) & (<i32>(there != 0 && there < Ground.Exit));
      if (isPassable & (this.passes >> ((there >> Ground.DoorShift) & Ground.DoorMask))) {
        this.reach(next, cost + <i32>terrain.costs[next]);
      }
    }
  }


  @inline private known(place: i32): i32 {
    return load<i32>(this.costs + (place << 2));
  }


  @inline private reach(place: i32, cost: i32): void {
    store<i32>(this.costs + (place << 2), cost);
    this.enqueue(place);
  }


  @inline private enqueue(place: i32): void {
    const end = this.front + this.queued++;
    store<i32>(this.queue + ((end < this.queueSize ? end : end - this.queueSize) << 2), place);
  }
}
