import { Way } from "../../abi/input";
import { Point } from "../../kernel/point";
import { List } from "../list";
import { Forecast, NEVER } from "./forecast";
import { Marks } from "./marks";
import { Surroundings } from "./surroundings";

/** The verdict on a place from which the snake can go on. */
export const AMPLE = i32.MAX_VALUE;
const MOST_NODES = 1 << 12;

/** Floods the space that a head would be in, to see whether it can get out. */
@final
export class FreeSpace {
  /** For each cell flooded, the time of arrival. */
  private readonly arrivals: Marks = new Marks();
  /** The last cell taken may add three. */
  private readonly flooded: List<Point> = new List<Point>(MOST_NODES + 4);

  constructor(
    private readonly surroundings: Surroundings,
    private readonly forecast: Forecast,
  ) {}

  /**
   * `AMPLE` if a head that is on `start` at `time` has plenty of space, or can reach a cell that the
   * tail has left by then, though `delay` steps late. Otherwise a number that is higher the more hope
   * there is: the cells in which to wait, less the wait for the first way out.
   */
  judge(start: Point, time: i32, delay: i32): i32 {
    return this.flood(start, time, delay, true);
  }

  /** Like `judge`, as if the other snakes stood still. */
  judgeIgnoringRivals(start: Point, time: i32, delay: i32): i32 {
    return this.flood(start, time, delay, false);
  }

  private flood(start: Point, time: i32, delay: i32, isWary: bool): i32 {
    const surroundings = this.surroundings;
    const flooded = this.flooded;
    const enough = min(surroundings.ampleCells(), MOST_NODES);
    let firstOpening = MOST_NODES;
    this.arrivals.clear();
    flooded.clear();
    this.arrivals.set(start, time);
    flooded.push(start);
    for (let index = 0; index < flooded.length; index++) {
      const cell = flooded.get(index);
      if (flooded.length >= enough || this.forecast.isOnHorizon(cell)) return AMPLE;
      const arrival = this.arrivals.get(cell) + 1;
      for (let way = Way.Up; way <= Way.Left; way++) {
        const next = surroundings.grid.neighbour(cell, way);
        const opening = this.forecast.opensAt(next);
        if (opening == NEVER || this.arrivals.get(next) != 0 || !surroundings.allows(cell, way))
          continue;
        if (isWary && surroundings.isContested(next, arrival)) continue;
        if (opening == 0) {
          this.arrivals.set(next, arrival);
          flooded.push(next);
        } else if (opening + delay <= arrival) {
          return AMPLE;
        } else {
          firstOpening = min(firstOpening, opening - time);
        }
      }
    }
    return flooded.length - firstOpening;
  }
}
