import { Way } from "../../abi/input";

/** What a `StateSearch` is after. Each method speaks of the game as the rehearsal has it. */
export abstract class Guide {
  /** The cost of a step on plain floor. */
  stepCost: i32 = 1;
  /** The steps after which the board is as it was, if nothing touches it. */
  period: i32 = 1;

  /** What a step this way is about to cost. */
  abstract costOf(way: Way): i32;

  /** The cost still to come, were the snake's body not in its way. */
  abstract estimate(): i32;

  abstract isGoal(): bool;

  /** Whether the goal is out of reach for good. It may take a flood to tell. */
  isDoomed(): bool {
    return false;
  }
}
