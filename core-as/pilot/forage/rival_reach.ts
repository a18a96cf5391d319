import { Way } from "../../abi/input";
import { blocks, isHead } from "../../crowd/cells";
import { Grid } from "../../kernel/grid";
import { Point, pointAt, xOf, yOf } from "../../kernel/point";
import { List } from "../list";
import { Marks } from "./marks";

/** Rivals this near along both axes are on the screen, whatever its shape. */
const WATCH_RANGE = 15;
/** Beyond this many steps, where a rival could be says little about where it will be. */
const FORESIGHT_STEPS = 16;
const FLOOD_SIDE = 2 * (WATCH_RANGE + FORESIGHT_STEPS) + 1;

/** How soon a rival in sight could be on each cell. */
@final
export class RivalReach {
  /** For each cell flooded, one more than the steps to it. */
  private readonly arrivals: Marks = new Marks();
  private readonly flooded: List<Point> = new List<Point>(FLOOD_SIDE * FLOOD_SIDE);

  constructor(private readonly grid: Grid) {}

  watch(centre: Point): void {
    this.arrivals.clear();
    this.flooded.clear();
    for (let y = yOf(centre) - WATCH_RANGE; y <= yOf(centre) + WATCH_RANGE; y++) {
      for (let x = xOf(centre) - WATCH_RANGE; x <= xOf(centre) + WATCH_RANGE; x++) {
        const cell = pointAt(x, y);
        if (cell == centre || !this.grid.contains(x, y)) continue;
        if (isHead(this.grid.at(cell))) this.reach(cell, 0);
      }
    }
    for (let index = 0; index < this.flooded.length; index++) this.spread(this.flooded.get(index));
  }

  /** `i32.MAX_VALUE` if none is expected there. */
  stepsTo(cell: Point): i32 {
    const arrival = this.arrivals.get(cell);
    return arrival == 0 ? i32.MAX_VALUE : arrival - 1;
  }

  private spread(cell: Point): void {
    const steps = this.stepsTo(cell) + 1;
    if (steps > FORESIGHT_STEPS) return;
    for (let way = Way.Up; way <= Way.Left; way++) {
      const next = this.grid.neighbour(cell, way);
      if (!blocks(this.grid.at(next)) && this.arrivals.get(next) == 0) this.reach(next, steps);
    }
  }

  private reach(cell: Point, steps: i32): void {
    this.arrivals.set(cell, steps + 1);
    this.flooded.push(cell);
  }
}
