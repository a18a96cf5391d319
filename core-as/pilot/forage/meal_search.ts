import { BodyBits } from "../../abi/cell";
import { Way } from "../../abi/input";
import { NOWHERE, opposite, Point } from "../../kernel/point";
import { List } from "../list";
import { MinHeap } from "../min_heap";
import { Route } from "../route";
import { Forecast } from "./forecast";
import { Marks, MARKS_SIDE } from "./marks";
import { Spacing, Surroundings } from "./surroundings";

/** A search visits a cell once, so no route is longer. */
export const MOST_NODES = MARKS_SIDE * MARKS_SIDE;

const STEP = 8;
/** Straight lines leave the free space in larger pieces. */
const TURN = 2;
/** A side counts as closed if it will stay so for this long. */
const CLOSED_STEPS = 8;
/** What a hugging snake pays for a step with no closed side, and an aloof one for each closed side. */
const LOOSE_STEP = 6;
const CLOSED_SIDE = 8;
/** A step still to go counts a little more than one taken, which breaks ties towards the target. */
const STEP_AHEAD = 9;

// A key of the frontier is one step: from the top, its promise, the cell that it enters, its way.
const WAY_BITS = 2;
const PROMISE_SHIFT = 32;

/** A* from the head to a meal, or to the horizon if that lies on the way, with the tail moving as it goes. */
@final
export class MealSearch {
  /** Cells that the last search visited. */
  nodesSpent: i32 = 0;
  /** Visiting a cell takes one key and adds at most three. */
  private readonly frontier: MinHeap = new MinHeap(2 * MOST_NODES + 2);
  /** For each cell visited, `(time + 1) << 2 | way`. */
  private readonly arrivals: Marks = new Marks();
  private readonly backwards: List<u8> = new List<u8>(MOST_NODES);

  constructor(
    private readonly surroundings: Surroundings,
    private readonly forecast: Forecast,
  ) {}

  /** Writes a route, or returns false if the surroundings's nodes ran out or nothing is in reach. */
  find(route: Route): bool {
    const surroundings = this.surroundings;
    route.clear();
    this.frontier.clear();
    this.arrivals.clear();
    this.visit(surroundings.head, surroundings.heading, 0, 0);
    for (this.nodesSpent = 0; this.nodesSpent < surroundings.nodes && !this.frontier.isEmpty;) {
      const key = this.frontier.pop();
      const way = i32(key) & BodyBits.WayMask;
      const cell = i32(key) >>> WAY_BITS;
      if (this.arrivals.get(cell) != 0) continue;
      const time = this.arrivals.get(surroundings.grid.neighbour(cell, opposite(way))) >> WAY_BITS;
      this.visit(cell, way, time, <i32>(key >> PROMISE_SHIFT) - this.guess(cell));
      if (surroundings.isMeal(cell, time) || this.forecast.isOnHorizon(cell)) {
        this.traceBack(cell, route);
        return true;
      }
      this.nodesSpent++;
    }
    return false;
  }

  private visit(cell: Point, heading: Way, time: i32, price: i32): void {
    const surroundings = this.surroundings;
    this.arrivals.set(cell, ((time + 1) << WAY_BITS) | heading);
    for (let way = Way.Up; way <= Way.Left; way++) {
      const next = surroundings.grid.neighbour(cell, way);
      if (way == opposite(heading) || this.forecast.opensAt(next) > time + 1) continue;
      if (this.arrivals.get(next) != 0 || !surroundings.allows(cell, way)) continue;
      if (time == 0 && (surroundings.isFatal(next) || surroundings.isRisky(next))) continue;
      const stepPrice = STEP + (way == heading ? 0 : TURN) + this.priceOfSides(next, time);
      const promise = price + stepPrice + this.guess(next);
      this.frontier.push((i64(promise) << PROMISE_SHIFT) | u32((next << WAY_BITS) | way));
    }
  }

  private priceOfSides(cell: Point, time: i32): i32 {
    const spacing = this.surroundings.spacing;
    if (spacing == Spacing.Any) return 0;
    const closedSides = this.forecast.closedSides(cell, time + CLOSED_STEPS);
    if (spacing == Spacing.KeepsClear) return CLOSED_SIDE * closedSides;
    return closedSides == 0 ? LOOSE_STEP : 0;
  }

  private guess(cell: Point): i32 {
    const surroundings = this.surroundings;
    return surroundings.target == NOWHERE
      ? 0
      : STEP_AHEAD * surroundings.distance(cell, surroundings.target);
  }

  private traceBack(end: Point, route: Route): void {
    for (let cell = end; cell != this.surroundings.head;) {
      const way = this.arrivals.get(cell) & BodyBits.WayMask;
      this.backwards.push(<u8>way);
      cell = this.surroundings.grid.neighbour(cell, opposite(way));
    }
    while (this.backwards.length > 0) route.append(this.backwards.pop());
  }
}
