import { Way } from "../../abi/input";
import { Grid } from "../../kernel/grid";
import { NOWHERE, opposite, Point } from "../../kernel/point";
import { List } from "../list";
import { MinHeap } from "../min_heap";
import { NO_WAY } from "../ways";
import { beside } from "./board";
import { CellMap } from "./cell_map";
import { Lanes } from "./lanes";
import { Prices } from "./prices";
import { SpareCorner } from "./spare_corner";
import { Trail } from "./trail";

/** The price of each step that a split would last. */
const SPLIT_STEP = 15;

// A key of the frontier is one step: from the top, the total price, the cell that it leaves, its way.
const WAY_BITS = 2;
const CELL_BITS = 30;
const PRICE_SHIFT = WAY_BITS + CELL_BITS;
/** Totals stop here rather than overflow, which can only make a hopeless route a little worse. */
const HIGHEST_TOTAL = 1 << 30;

/**
 * Dijkstra's search along the lanes from the trail's head to the cheapest food, with the tail moving as
 * it goes. Splits are dear but allowed, so if one exit of the head is open every cell can be reached.
 */
@final
export class FoodSearch {
  /** The ways of the path found, last first, so that popping them walks it. */
  readonly path: List<u8>;
  /** Falls by one for each cell settled. A search always finishes; its callers hold back once this is spent. */
  nodesLeft: i64 = 0;

  private readonly frontier: MinHeap;
  /** Holds `mark` for the cells that this search has settled, so that few searches need to clear it. */
  private readonly marks: CellMap<u16>;
  private mark: u16 = 0;
  private readonly arrivalWays: CellMap<u8>;
  private readonly arrivalTimes: CellMap<i32>;
  private readonly rimTimes: CellMap<i32>;

  constructor(
    grid: Grid,
    private readonly lanes: Lanes,
    private readonly corner: SpareCorner,
    private readonly trail: Trail,
    private readonly prices: Prices,
  ) {
    // A detour and the rest that it joins are each shorter than the board has cells.
    this.path = new List<u8>(2 * grid.cellCount);
    // Settling a cell takes one key and adds at most two.
    this.frontier = new MinHeap(grid.cellCount + 1);
    this.marks = new CellMap<u16>(grid);
    this.arrivalWays = new CellMap<u8>(grid);
    this.arrivalTimes = new CellMap<i32>(grid);
    this.rimTimes = new CellMap<i32>(grid);
  }

  /** Replaces `path`, or returns false if no food can be reached. */
  findFood(): bool {
    return this.findDetour(NOWHERE);
  }

  /** Like `findFood`, but if it first reaches the cell where the rest of `path` begins, it keeps that rest. */
  findDetour(rejoinAt: Point): bool {
    this.forget();
    this.settle(this.trail.head, 0, this.trail.now, this.trail.rimTime);
    while (!this.frontier.isEmpty) {
      const key = this.frontier.pop();
      const way = i32(key) & ((1 << WAY_BITS) - 1);
      const from = i32(key) >>> WAY_BITS;
      const cell = beside(from, way);
      if (this.isSettled(cell)) continue;
      this.arrivalWays.set(cell, <u8>way);
      const isFood = this.corner.hasFood(cell);
      if (isFood) this.path.clear();
      if (isFood || cell == rejoinAt) {
        this.traceBack(cell);
        return true;
      }
      const time = this.arrivalTimes.get(from) + 1;
      this.settle(
        cell,
        <i32>(key >> PRICE_SHIFT),
        time,
        this.lanes.isOnRim(cell) ? time : this.rimTimes.get(from),
      );
    }
    return false;
  }

  private forget(): void {
    this.frontier.clear();
    if (this.mark == u16.MAX_VALUE) {
      this.marks.clear();
      this.mark = 0;
    }
    this.mark++;
  }

  private settle(cell: Point, total: i32, time: i32, rimTime: i32): void {
    this.nodesLeft--;
    this.marks.set(cell, this.mark);
    this.arrivalTimes.set(cell, time);
    this.rimTimes.set(cell, rimTime);
    this.offer(cell, this.lanes.turn(cell), total, time + 1, rimTime);
    const crossing = this.lanes.crossing(cell);
    if (crossing != NO_WAY) this.offer(cell, crossing, total, time + 1, rimTime);
  }


  @inline private offer(from: Point, way: Way, total: i32, time: i32, rimTime: i32): void {
    const to = beside(from, way);
    if (this.isSettled(to) || !this.trail.isOpen(to, time)) return;
    // The search needs totals that only rise.
    total += max(this.prices.ofStep(from, way, time), 1);
    const splitSteps = this.prices.splitSteps(from, way, time, rimTime);
    if (splitSteps > 0 && !this.cameThrough(from, beside(to, this.lanes.otherExit(from, way)))) {
      total += SPLIT_STEP * splitSteps;
    }
    const step = u32((from << WAY_BITS) | way);
    this.frontier.push((i64(min(total, HIGHEST_TOTAL)) << PRICE_SHIFT) | step);
  }

  /** A path that has been through a cell's partner is coming back out of a pocket, which splits nothing. */
  private cameThrough(cell: Point, partner: Point): bool {
    if (!this.isSettled(partner)) return false;
    for (
      let steps = this.arrivalTimes.get(cell) - this.arrivalTimes.get(partner);
      steps > 0;
      steps--
    ) {
      cell = this.cellBefore(cell);
    }
    return cell == partner;
  }

  private traceBack(end: Point): void {
    for (let cell = end; cell != this.trail.head; cell = this.cellBefore(cell)) {
      this.path.push(this.arrivalWays.get(cell));
    }
  }


  @inline private cellBefore(cell: Point): Point {
    return beside(cell, opposite(this.arrivalWays.get(cell)));
  }


  @inline private isSettled(cell: Point): bool {
    return this.marks.get(cell) == this.mark;
  }
}
