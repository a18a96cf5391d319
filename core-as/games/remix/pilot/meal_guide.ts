import { Cell } from "../../../abi/cell";
import { Way } from "../../../abi/input";
import { Cause } from "../../../abi/outcome";
import { NOWHERE, opposite, Point } from "../../../kernel/point";
import { Guide } from "../../../pilot/tiles/guide";
import { Remix } from "../remix";
import { Serving } from "../serving";

/** A step costs 1 more for each open cell beside it: a snake that keeps to walls and to itself leaves more room. */
const STEP_COST = 4;
const POISON_COST = 8 * STEP_COST;
/** A crate that is pushed to a wall is soon lost. */
const WALL_PUSH_COST = 40 * STEP_COST;
/** Going round a crate, to push it from another side. */
const CORNER_STEPS = 2;
const UNREACHABLE_STEPS = 1000;

/** Leads a search to the next thing worth doing: a meal, a key, or a crate on its mark. */
@final
export class MealGuide extends Guide {
  private mealsAtStart: i32 = 0;
  private wrappingsAtStart: i32 = 0;

  constructor(private readonly game: Remix) {
    super();
    this.stepCost = STEP_COST;
  }

  start(): void {
    this.mealsAtStart = this.game.meals;
    this.wrappingsAtStart = this.wrappings();
  }

  costOf(way: Way): i32 {
    const floor = this.game.floor;
    const snakes = this.game.snakes;
    if (snakes.obstacle(way) != Cause.None) return UNREACHABLE_STEPS * STEP_COST;
    const target = snakes.targetOf(0, way);
    let cost = STEP_COST;
    for (let turn = 1; turn <= 3; turn += 2) {
      cost += <i32>floor.isPlain(floor.grid.neighbour(target, (way + turn) & 3));
    }
    for (let number = 0; number < snakes.count; number++) {
      if (floor.grid.at(snakes.targetOf(number, way)) == Cell.Poison) cost += POISON_COST;
      const crate = snakes.crateTargetOf(number, way);
      if (crate != NOWHERE && this.game.reach.openSides(crate) < 3) cost += WALL_PUSH_COST;
    }
    return cost;
  }

  estimate(): i32 {
    let least = UNREACHABLE_STEPS;
    for (let index = 0; index < this.game.servings.length; index++) {
      least = min(least, this.stepsFor(this.game.servings[index]));
    }
    return least * STEP_COST;
  }

  isGoal(): bool {
    if (this.game.over) return this.game.isWon;
    return this.game.meals > this.mealsAtStart || this.wrappings() < this.wrappingsAtStart;
  }

  private stepsFor(serving: Serving): i32 {
    const tile = serving.food.tile;
    if (tile == Cell.LockedFood) return this.stepsTo(serving.key.point);
    if (tile == Cell.CratedFood) return this.stepsToPush(serving.food.point, serving.mark.point);
    return min(this.stepsTo(serving.food.point), this.stepsTo(serving.pair.point));
  }

  private stepsToPush(crate: Point, mark: Point): i32 {
    const floor = this.game.floor;
    let least = UNREACHABLE_STEPS;
    if (mark == NOWHERE) return least;
    const across = floor.distanceX(crate, mark);
    const down = floor.distanceY(crate, mark);
    for (let way = Way.Up; way <= Way.Left; way++) {
      const next = floor.grid.neighbour(crate, way);
      if (
        next == NOWHERE ||
        floor.distanceX(next, mark) + floor.distanceY(next, mark) >= across + down
      )
        continue;
      least = min(least, this.stepsTo(floor.grid.neighbour(crate, opposite(way))));
    }
    return least + across + down + (across > 0 && down > 0 ? CORNER_STEPS : 0);
  }

  private stepsTo(point: Point): i32 {
    return point == NOWHERE ? UNREACHABLE_STEPS : this.game.snakes.distanceTo(point);
  }

  /** Falls by one at least whenever a lock or a crate opens. */
  private wrappings(): i32 {
    let count = 0;
    for (let index = 0; index < this.game.servings.length; index++) {
      const tile = this.game.servings[index].food.tile;
      count += tile == Cell.LockedFood ? 2 : <i32>(tile == Cell.CratedFood);
    }
    return count;
  }
}
