import { Table } from "../../../kernel/memory";
import { NOWHERE, Point } from "../../../kernel/point";
import { List } from "../../../pilot/list";
import { Trial } from "../trial";
import { Distances, KEY_SETS } from "./distances";
import { FAR } from "./flood";
import { FINISH, MOST_STOPS, NO_STOP, Stops } from "./stops";

/** Stands for the head, where a tour begins. */
export const START = MOST_STOPS + 1;
export const TABLE_SIDE = MOST_STOPS + 2;

const ALL_KEYS = KEY_SETS - 1;
/** There are as many hubs as can flood this many cells between them. */
const HUB_CELLS = 1 << 24;

/**
 * The cost from each stop to each other, with every door open. On a large level only a few, the hubs,
 * flood all of it. Any other floods as far as its two nearest hubs, and counts on from those.
 */
@final
export class Legs {
  /** How many stops can be reached from each. */
  readonly stopsInReach: Table<i32> = new Table<i32>(TABLE_SIDE);
  private readonly costs: Table<i32> = new Table<i32>(TABLE_SIDE * TABLE_SIDE);
  /** Every so many places in the list hold a hub. */
  private spacing: i32 = 1;
  /** The list is gone through twice: for the hubs, and for the rest. */
  private turn: i32 = 0;

  /** `list` runs from `START` to `FINISH`. */
  constructor(
    private readonly game: Trial,
    private readonly stops: Stops,
    private readonly distances: Distances,
    private readonly list: List<i32>,
  ) {}

  /** In thousandths. */
  get progress(): i32 {
    return (1000 * this.turn) / (2 * this.list.length + 1);
  }


  @inline between(from: i32, to: i32): i32 {
    return this.costs[to * TABLE_SIDE + from];
  }

  start(): void {
    this.spacing = 1 + this.list.length / (HUB_CELLS / this.game.floor.grid.cellCount);
    this.turn = 0;
    this.stopsInReach.clear();
  }

  /** Works until the effort of the distances reaches `mostEffort`. True once all are known. */
  measure(mostEffort: i32): bool {
    const list = this.list;
    for (; this.turn < 2 * list.length; this.turn++) {
      const place = this.turn % list.length;
      const to = list.get(place);
      const isHub = place % this.spacing == 0 || to == FINISH;
      const isPassOfHubs = this.turn < list.length;
      if (to == START || isHub != isPassOfHubs) continue;
      if (this.distances.effort >= mostEffort || !this.measureTo(to, isHub, mostEffort))
        return false;
    }
    return true;
  }

  private measureTo(to: i32, isHub: bool, mostEffort: i32): bool {
    const distances = this.distances;
    const list = this.list;
    const isNowhere = to == FINISH && !this.stops.leadToExit && this.stops.unexplored == NOWHERE;
    const first = isHub ? NO_STOP : this.nearestHub(to, NO_STOP);
    const second = isHub ? NO_STOP : this.nearestHub(to, first);
    for (let place = 0; place < list.length - 1 && !isNowhere; place++) {
      const from = list.get(place);
      if (second != NO_STOP && from != first && from != second) continue;
      if (!distances.prepare(this.pointOf(from), to, ALL_KEYS, mostEffort)) return false;
    }
    for (let place = 0; place < list.length - 1; place++) {
      const from = list.get(place);
      let cost = isNowhere ? 0 : distances.soFar(this.pointOf(from), to, ALL_KEYS);
      if (cost == FAR && second != NO_STOP) {
        cost = min(FAR, min(this.through(from, first, to), this.through(from, second, to)));
      }
      this.costs[to * TABLE_SIDE + from] = cost;
      this.stopsInReach[from] += <i32>(cost < FAR);
    }
    distances.effort += 4 * list.length;
    return true;
  }

  private through(from: i32, hub: i32, to: i32): i32 {
    return this.between(from, hub) + this.distances.soFar(this.pointOf(hub), to, ALL_KEYS);
  }

  /** One that the stop leads to. So whatever leads to the stop leads to the hub too. */
  private nearestHub(stop: i32, except: i32): i32 {
    let nearest = NO_STOP;
    let least = FAR;
    for (let place = this.spacing; place < this.list.length - 1; place += this.spacing) {
      const hub = this.list.get(place);
      if (hub == except || this.between(stop, hub) >= least) continue;
      nearest = hub;
      least = this.between(stop, hub);
    }
    return nearest;
  }

  private pointOf(stop: i32): Point {
    return stop == START ? this.game.snakes.own.head : this.stops.points.get(stop);
  }
}
