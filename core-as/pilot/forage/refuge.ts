import { Input, Way } from "../../abi/input";
import { opposite, Point } from "../../kernel/point";
import { inputOf } from "../../snake/steering";
import { Route } from "../route";
import { Forecast } from "./forecast";
import { AMPLE, FreeSpace } from "./free_space";
import { Spacing, Surroundings } from "./surroundings";

// A step's merit is mostly its room. Each of these outweighs all that follow it.
const PER_CELL_OF_ROOM: i64 = 32;
const UNBOOSTED = 16;
const OUT_OF_REACH = 8;
/** For a step that the snake lives through, but that no plan would take. */
const LAST_RESORT = i64.MIN_VALUE + 1;

/** Where to go when no meal is safe: one step at a time, to where there is most room. */
@final
export class Refuge {
  /** The cells of one step: two if it is boosted. */
  private readonly step: Route = new Route(2);

  constructor(
    private readonly surroundings: Surroundings,
    private readonly forecast: Forecast,
    private readonly freeSpace: FreeSpace,
  ) {}

  bestStep(): Input {
    const surroundings = this.surroundings;
    let best = Input.None;
    let bestMerit = i64.MIN_VALUE;
    for (let turn = 0; turn < 4; turn++) {
      const way = (surroundings.favouredWay + turn) & 3;
      if (
        way == opposite(surroundings.heading) ||
        surroundings.isFatal(surroundings.cellTowards(way))
      )
        continue;
      const mostCells = surroundings.canBoost(way) ? 2 : 1;
      for (let cells = 1; cells <= mostCells; cells++) {
        const merit = this.meritOf(way, cells);
        if (merit <= bestMerit) continue;
        bestMerit = merit;
        best = inputOf(way) | (cells == 2 ? Input.Boost : 0);
      }
    }
    return best;
  }

  private meritOf(way: Way, cells: i32): i64 {
    const surroundings = this.surroundings;
    this.forecast.read();
    if (
      this.forecast.opensAt(surroundings.cellTowards(way)) > 1 ||
      !surroundings.allows(surroundings.head, way)
    )
      return LAST_RESORT;
    const end = this.lay(way, cells);
    const delay = surroundings.isMeal(end, 1) ? surroundings.mealGrowth : 0;
    const sureRoom = this.freeSpace.judge(end, 1, delay);
    const hopedRoom = sureRoom == AMPLE ? AMPLE : this.freeSpace.judgeIgnoringRivals(end, 1, delay);
    // Once shut in, even a snake that likes to keep clear stays close to something, so as to waste no room.
    const closedSides = this.forecast.closedSides(end, 2);
    const keepsClear = hopedRoom == AMPLE && surroundings.spacing == Spacing.KeepsClear;
    return (
      PER_CELL_OF_ROOM * (<i64>sureRoom + hopedRoom) +
      (cells == 1 ? UNBOOSTED : 0) +
      (surroundings.isRisky(end) ? 0 : OUT_OF_REACH) +
      (keepsClear ? 4 - closedSides : closedSides)
    );
  }

  private lay(way: Way, cells: i32): Point {
    this.step.clear();
    while (this.step.length < cells) this.step.append(way);
    return this.forecast.lay(this.step);
  }
}
