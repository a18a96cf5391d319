import { BodyBits, Cell } from "../../abi/cell";
import { Way } from "../../abi/input";
import { apart, NOWHERE, Point } from "../../kernel/point";
import { Route } from "../route";
import { Marks } from "./marks";
import { Surroundings } from "./surroundings";

export const NEVER = 1 << 30;
/** Segments further than this from the tail count as walls, which bounds the cost of a long snake. */
const MOST_SEGMENTS = 1 << 12;

/** When each cell near the head can be entered, as the tail moves on. Other snakes count as walls. */
@final
export class Forecast {
  private readonly openingTimes: Marks = new Marks();

  constructor(private readonly surroundings: Surroundings) {}

  read(): void {
    const surroundings = this.surroundings;
    const grid = surroundings.grid;
    this.openingTimes.clear();
    let cell = surroundings.tail;
    for (let place = 1; place <= min(surroundings.length, MOST_SEGMENTS); place++) {
      if (apart(surroundings.head, cell) <= surroundings.horizon + 1) this.hold(cell, place);
      cell = grid.neighbour(cell, grid.at(cell) & BodyBits.WayMask);
    }
  }

  /** Adds the body that a route would lay, and returns where it ends. */
  lay(route: Route): Point {
    const surroundings = this.surroundings;
    let cell = surroundings.head;
    for (let step = 0; step < route.length; step++) {
      cell = surroundings.grid.neighbour(cell, route.wayAt(step));
      this.hold(cell, surroundings.length + step + 1);
    }
    return cell;
  }

  /** The first time at which the head may be on a cell: 0 if it is free, or `NEVER`. */
  opensAt(cell: Point): i32 {
    if (cell == NOWHERE) return NEVER;
    const time = this.openingTimes.get(cell);
    if (time != 0) return time;
    const held = this.surroundings.grid.at(cell);
    return held >= Cell.Body || held == Cell.Wall ? NEVER : 0;
  }

  /** How many of a cell's neighbours will still be closed after `time`. */
  closedSides(cell: Point, time: i32): i32 {
    let sides = 0;
    for (let way = Way.Up; way <= Way.Left; way++) {
      sides += i32(this.opensAt(this.surroundings.grid.neighbour(cell, way)) > time);
    }
    return sides;
  }

  isOnHorizon(cell: Point): bool {
    return apart(this.surroundings.head, cell) >= this.surroundings.horizon;
  }

  /** The tail's place is 1. */
  private hold(cell: Point, place: i32): void {
    this.openingTimes.set(
      cell,
      place + this.surroundings.growth + this.surroundings.clearanceSteps,
    );
  }
}
