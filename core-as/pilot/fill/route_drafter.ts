import { Cell } from "../../abi/cell";
import { Way } from "../../abi/input";
import { Grid } from "../../kernel/grid";
import { opposite } from "../../kernel/point";
import { List } from "../list";
import { Route } from "../route";
import { NO_WAY } from "../ways";
import { beside } from "./board";
import { FoodSearch } from "./food_search";
import { Lanes } from "./lanes";
import { Prices } from "./prices";
import { SpareCorner } from "./spare_corner";
import { Trail } from "./trail";

/** Added to each step's price when whole routes are compared. */
const STEP_SURCHARGE = 48;
/** The price of each step that a split would last after the meal. */
const LASTING_SPLIT_STEP = 12;
/** The next food is seldom reached sooner than this, so a split that heals by then is free. */
const HEALING_STEPS = 10;

/** Corrections stop at a board's worth of steps; the last detour and one fresh search can each add as many. */
export function longestRoute(grid: Grid): i32 {
  return 3 * grid.cellCount;
}

/**
 * Walks routes on the trail and takes the steps back. A search does not see the body that its own path
 * lays down; a walk does, so it can correct the path and price it exactly.
 */
@final
export class RouteDrafter {
  /** The entry time that each step walked overwrote. */
  private readonly overwritten: List<i32>;

  constructor(
    private readonly grid: Grid,
    private readonly lanes: Lanes,
    private readonly corner: SpareCorner,
    private readonly trail: Trail,
    private readonly prices: Prices,
    private readonly search: FoodSearch,
  ) {
    this.overwritten = new List<i32>(longestRoute(grid));
  }

  /** Writes a route to a food, starting with `firstWay` unless that is `NO_WAY`; leaves it empty if there is none. */
  draft(route: Route, firstWay: Way): void {
    const rimTime = this.trail.rimTime;
    route.clear();
    const fed = (firstWay != NO_WAY && this.extend(route, firstWay)) || this.extendToFood(route);
    this.takeBack(route, rimTime);
    if (!fed) route.clear();
  }

  priceOf(route: Route): i64 {
    const trail = this.trail;
    const rimTime = trail.rimTime;
    let total: i64 = 0;
    for (let step = 0; step < route.length; step++) {
      const way = route.wayAt(step);
      const lastingSteps = max(this.splitSteps(way) - (route.length - step) - HEALING_STEPS, 0);
      total +=
        this.prices.ofStep(trail.head, way, trail.now + 1) +
        STEP_SURCHARGE +
        LASTING_SPLIT_STEP * lastingSteps;
      this.walk(way);
    }
    this.takeBack(route, rimTime);
    return total;
  }

  /** Whether `way` is an exit of the head that a plan may take now. */
  isOpen(way: Way): bool {
    return way != NO_WAY && this.trail.isOpen(beside(this.trail.head, way), this.trail.now + 1);
  }

  /** Whether `way` splits the free cells for too long, with so many steps left to the food, and need not. */
  isReckless(way: Way, stepsLeft: i32): bool {
    const cells = this.grid.cellCount;
    // Fitted with the prices. A pocket is less likely to get the next food while much else is free.
    const tolerated = cells / 24 + (cells - this.trail.length) / 9 + (3 * stepsLeft) / 2;
    const splitSteps = this.splitSteps(way);
    if (splitSteps <= tolerated) return false;
    const otherWay = this.lanes.otherExit(this.trail.head, way);
    if (!this.isOpen(otherWay) || this.splitSteps(otherWay) >= splitSteps) return false;
    return this.grid.at(beside(this.trail.head, otherWay)) != Cell.Bomb;
  }

  /** Walks the search's path, correcting it on the way, and tells whether it got to a food. */
  private extendToFood(route: Route): bool {
    const search = this.search;
    let hasPath = search.findFood();
    while (hasPath) {
      const way = <Way>search.path.pop();
      // Corrections could circle for ever, so a long route gets no more.
      const mayCorrect = route.length + search.path.length < this.grid.cellCount;
      if (!this.isOpen(way)) {
        // A detour has run across the rest of the path.
        hasPath = search.findFood();
      } else if (mayCorrect && this.isReckless(way, search.path.length)) {
        const avoided = beside(this.trail.head, way);
        if (this.extend(route, this.lanes.otherExit(this.trail.head, way))) return true;
        // Starting afresh finds better routes; a detour costs far fewer nodes.
        hasPath = search.nodesLeft > 0 ? search.findFood() : search.findDetour(avoided);
      } else if (this.extend(route, way)) {
        return true;
      }
    }
    return false;
  }

  /** Adds a step, and tells whether it eats. */
  private extend(route: Route, way: Way): bool {
    route.append(way);
    this.walk(way);
    return this.corner.hasFood(this.trail.head);
  }

  private splitSteps(way: Way): i32 {
    return this.prices.splitSteps(this.trail.head, way, this.trail.now + 1, this.trail.rimTime);
  }

  private walk(way: Way): void {
    const cell = beside(this.trail.head, way);
    this.overwritten.push(this.trail.entryTimes.get(cell));
    this.trail.enter(cell);
  }

  private takeBack(route: Route, rimTime: i32): void {
    const trail = this.trail;
    for (let step = route.length - 1; step >= 0; step--) {
      trail.entryTimes.set(trail.head, this.overwritten.pop());
      trail.head = beside(trail.head, opposite(route.wayAt(step)));
    }
    trail.now -= route.length;
    trail.rimTime = rimTime;
  }
}
