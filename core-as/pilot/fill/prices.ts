import { Cell } from "../../abi/cell";
import { Way } from "../../abi/input";
import { Grid } from "../../kernel/grid";
import { opposite, Point } from "../../kernel/point";
import { NO_WAY } from "../ways";
import { beside, isOnBoard } from "./board";
import { Lanes } from "./lanes";
import { Trail } from "./trail";

// Prices have no unit: only their ratios matter. They were fitted together by self-play on 30 × 30.
const STEP = 32;
const CROSSING_DISCOUNT = 12;
const RIM_DISCOUNT = 26;
const HUG_DISCOUNT = 62;
const LOOSE_JUNCTION = 88;
/** Not fitted: a bomb is worth almost any detour. */
const BOMB = 8000;

/**
 * What a step costs, now and for the meals to come. The body that is laid now is the free space of one
 * snake's length later, so a tidy body pays twice: it leaves the board open, and it frees cells in lumps.
 */
@final
export class Prices {
  constructor(
    private readonly grid: Grid,
    private readonly lanes: Lanes,
    private readonly trail: Trail,
  ) {}

  /** The price of leaving a cell by one of its exits so as to arrive at `time`. It can be negative. */
  @inline ofStep(from: Point, way: Way, time: i32): i32 {
    const to = beside(from, way);
    let price = STEP - this.hugDiscount(to, way, time);
    if (this.grid.at(to) == Cell.Bomb) price += BOMB;
    if (this.lanes.isOnRim(to)) price -= RIM_DISCOUNT;
    const otherWay = this.lanes.otherExit(from, way);
    if (otherWay != NO_WAY) {
      price += this.looseness(beside(to, otherWay), time);
      if (way == this.lanes.crossing(from)) price -= CROSSING_DISCOUNT;
    }
    return price;
  }

  /**
   * For how many steps a step would cut the free cells in two; not positive if it would not.
   * It does so when the head meets the body, or meets the wall while the body touches it elsewhere,
   * and the cut lasts until the tail has passed the place of that meeting.
   */
  @inline splitSteps(from: Point, way: Way, time: i32, rimTime: i32): i32 {
    const trail = this.trail;
    const otherWay = this.lanes.otherExit(from, way);
    if (otherWay == NO_WAY) return 0;
    const to = beside(from, way);
    const partner = beside(to, otherWay);
    // Beside the body there is no choice, and running along it cuts nothing new.
    if (trail.stepsHeld(partner, time) > 0) return 0;
    if (this.lanes.isOnRim(to) && !this.lanes.isOnRim(from)) return rimTime + trail.length - time;
    return max(trail.stepsHeld(beside(to, way), time), trail.stepsHeld(beside(partner, way), time));
  }

  /** Lying beside the body wastes no room, and counts for more the longer that part will stay. */
  @inline private hugDiscount(to: Point, way: Way, time: i32): i32 {
    const stepsTogether =
      this.stepsBeside(beside(to, way), time) +
      this.stepsBeside(beside(to, way ^ 1), time) +
      this.stepsBeside(beside(to, opposite(way ^ 1)), time);
    return (HUG_DISCOUNT * stepsTogether) / this.trail.length;
  }


  @inline private stepsBeside(cell: Point, time: i32): i32 {
    return isOnBoard(this.grid, cell) ? max(this.trail.stepsHeld(cell, time), 0) : 0;
  }

  /**
   * A cell and its partner offer a choice only while both are free. If the head passes them at nearly the
   * same time, so will the tail, and the choice is soon back.
   */
  @inline private looseness(partner: Point, time: i32): i32 {
    const cells = this.grid.cellCount;
    const stepsApart = min(time - this.trail.entryTimes.get(partner), 16 * cells);
    const halfPriceSteps = (cells >> 4) + (this.trail.length >> 1);
    return (LOOSE_JUNCTION * stepsApart) / (stepsApart + halfPriceSteps);
  }
}
