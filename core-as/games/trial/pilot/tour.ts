import { List } from "../../../pilot/list";
import { Plan } from "../../../pilot/tiles/plan";
import { Trial } from "../trial";
import { Distances } from "./distances";
import { FAR } from "./flood";
import { Legs, TABLE_SIDE, START } from "./legs";
import { FINISH, Stops } from "./stops";

const LONGEST_SHIFT = 3;

/**
 * An order for more stops than a `Stage` can hold. It goes to the nearest stop that leaves the rest in
 * reach, and then turns stretches round and shifts them while that helps. It takes every door for open,
 * and puts each key before the stops that need it.
 */
@final
export class Tour {
  /** From `START` to `FINISH`. */
  readonly order: List<i32> = new List<i32>(TABLE_SIDE);
  private readonly legs!: Legs;
  private isDrafted: bool = false;
  /** The place in the order at which to look for a change next, and how many have offered none. */
  private place: i32 = 0;
  private placesTried: i32 = 0;

  constructor(
    private readonly game: Trial,
    private readonly stops: Stops,
    private readonly distances: Distances,
  ) {
    this.legs = new Legs(game, stops, distances, this.order);
  }

  /** In thousandths. */
  get progress(): i32 {
    return this.legs.progress;
  }

  start(): void {
    const stops = this.stops;
    this.order.clear();
    this.order.push(START);
    for (let stop = 0; stop < stops.count; stop++) {
      if ((stops.keys[stop] & ~stops.neededKeys) == 0) this.order.push(stop);
    }
    this.order.push(FINISH);
    this.legs.start();
    this.isDrafted = false;
    this.place = this.placesTried = 0;
  }

  /** Takes on the order in which a plan comes to the stops. A key that it passes by is left out. */
  learn(plan: Plan): void {
    const order = this.order;
    const stops = this.stops;
    order.clear();
    order.push(START);
    for (let step = 0; step < plan.length; step++) {
      for (let stop = 0; stop < stops.count; stop++) {
        if (stops.points.get(stop) == plan.cellAt(step)) this.include(stop);
      }
    }
    // A twin eats these.
    for (let stop = 0; stop < stops.count; stop++) if (!stops.keys[stop]) this.include(stop);
    order.push(FINISH);
  }

  /** Works until the effort of the distances reaches `mostEffort`. True once the order is settled. */
  improve(mostEffort: i32): bool {
    const count = this.order.length;
    if (!this.isDrafted) {
      if (!this.legs.measure(mostEffort)) return false;
      this.isDrafted = true;
      this.draft();
    }
    while (this.placesTried < count - 2) {
      if ((this.distances.effort += 2 * count) >= mostEffort) return false;
      const first = 1 + this.place;
      if (this.turnRound(first) || this.shift(first)) this.placesTried = 0;
      else {
        this.placesTried++;
        this.place = first % (count - 2);
      }
    }
    return true;
  }

  private include(stop: i32): void {
    for (let place = 0; place < this.order.length; place++)
      if (this.order.get(place) == stop) return;
    this.order.push(stop);
  }

  private draft(): void {
    const order = this.order;
    let keys = this.game.floor.keys;
    for (let place = 1; place < order.length - 1; place++) {
      let best = place;
      let least = i64.MAX_VALUE;
      for (let other = place; other < order.length - 1; other++) {
        const stop = order.get(other);
        const rank = this.cost(place - 1, other) - <i64>this.legs.stopsInReach[stop] * FAR;
        if (rank >= least || this.stops.needs[stop] & ~keys) continue;
        least = rank;
        best = other;
      }
      this.reverse(place, best);
      keys |= this.stops.keys[order.get(place)];
    }
  }

  /** Turns round a stretch that starts at `first`, if one is better so. */
  private turnRound(first: i32): bool {
    let inside: i64 = 0;
    for (let last = first + 1; last < this.order.length - 1; last++) {
      inside += this.cost(last, last - 1) - this.cost(last - 1, last);
      const before = this.cost(first - 1, first) + this.cost(last, last + 1);
      if (inside + this.cost(first - 1, last) + this.cost(first, last + 1) >= before) continue;
      this.reverse(first, last);
      if (this.hasKeysInTime()) return true;
      this.reverse(first, last);
    }
    return false;
  }

  /** Moves a few stops that start at `first` elsewhere, if they are better there. */
  private shift(first: i32): bool {
    const end = this.order.length - 1;
    for (let last = first; last < min(end, first + LONGEST_SHIFT); last++) {
      const saved =
        this.cost(first - 1, first) + this.cost(last, last + 1) - this.cost(first - 1, last + 1);
      for (let gap = 0; gap < end; gap++) {
        if (gap >= first - 1 && gap <= last) continue;
        if (this.cost(gap, first) + this.cost(last, gap + 1) - this.cost(gap, gap + 1) >= saved)
          continue;
        const low = min(first, gap + 1);
        const high = max(last, gap);
        const steps = gap < first ? first - low : last + 1 - low;
        this.rotate(low, high, steps);
        if (this.hasKeysInTime()) return true;
        this.rotate(low, high, high + 1 - low - steps);
      }
    }
    return false;
  }

  private hasKeysInTime(): bool {
    let keys = this.game.floor.keys;
    this.distances.effort += this.order.length;
    for (let place = 1; place < this.order.length - 1; place++) {
      const stop = this.order.get(place);
      if (this.stops.needs[stop] & ~keys) return false;
      keys |= this.stops.keys[stop];
    }
    return true;
  }

  /** Moves the first `steps` of a stretch to its end. */
  private rotate(low: i32, high: i32, steps: i32): void {
    this.reverse(low, low + steps - 1);
    this.reverse(low + steps, high);
    this.reverse(low, high);
  }

  private reverse(low: i32, high: i32): void {
    const order = this.order;
    for (; low < high; low++, high--) {
      const stop = order.get(low);
      order.set(low, order.get(high));
      order.set(high, stop);
    }
  }

  /** Between two places in the order. */
  private cost(from: i32, to: i32): i64 {
    return this.legs.between(this.order.get(from), this.order.get(to));
  }
}
