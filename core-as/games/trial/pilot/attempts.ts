import { Finding, StateSearch } from "../../../pilot/tiles/state_search";
import { Plan } from "../../../pilot/tiles/plan";
import { Rehearsal } from "../../../pilot/tiles/rehearsal";
import { Stage } from "./stage";

export const MOST_NODES = 1 << 19;

// A search is a row of its nodes, its weight and its penalty for repeats.
const SEARCH_BYTES = 12;
/** These are tried in turn until one finds a way. Those of weight 1024 will take any detour while the body clears. */
// prettier-ignore
const TO_FIND = memory.data<i32>([
  1 << 12, 24, 4,
  1 << 14, 1024, 32,
  1 << 15, 48, 8,
  1 << 17, 24, 32,
  1 << 17, 1024, 128,
  MOST_NODES, 16, 64,
  MOST_NODES, 64, 4,
  MOST_NODES, 4, 16,
]);
const FINDING_SEARCHES = 8;
const HASTY_SEARCHES = 2;
/** These then look for a quicker one. */
// prettier-ignore
const TO_BETTER = memory.data<i32>([
  1 << 13, 17, 2,
  1 << 15, 20, 8,
  1 << 16, 16, 2,
  1 << 17, 16, 16,
  1 << 17, 24, 32,
  1 << 18, 16, 64,
]);
const BETTERING_SEARCHES = 4;
/** The last two are only for a puzzle: a stage that the first searches found no way through. */
const PUZZLE_BETTERING_SEARCHES = 6;

export enum Thoroughness {
  /** For a stage of many, or a plan that chance or the dark will soon upset. */
  Brisk,
  /** Where there is something else to try, or for a simulated player who has no time to think. */
  Hasty,
  Thorough,
}

/** Searches a stage, ever more widely until a way is found and then for a better one. */
@final
export class Attempts {
  hasFound: bool = false;
  private thoroughness: Thoroughness = Thoroughness.Thorough;
  private attempt: i32 = 0;
  private isSearching: bool = false;
  private isPuzzle: bool = false;
  private bestCost: i32 = 0;

  constructor(
    private readonly rehearsal: Rehearsal,
    private readonly plan: Plan,
    private readonly stage: Stage,
    private readonly search: StateSearch,
  ) {}

  /** In thousandths. */
  get progress(): i32 {
    return (1000 * this.attempt) / (FINDING_SEARCHES + 1);
  }

  start(thoroughness: Thoroughness): void {
    this.thoroughness = thoroughness;
    this.attempt = 0;
    this.hasFound = this.isSearching = false;
    this.bestCost = i32.MAX_VALUE;
  }

  /** Rehearses up to this many steps. True at the end, with the plan made if there is a way. */
  run(steps: i32): bool {
    if (!this.isSearching) {
      const row = (this.hasFound ? TO_BETTER : TO_FIND) + this.attempt * SEARCH_BYTES;
      this.search.start(load<i32>(row), load<i32>(row, 4), load<i32>(row, 8), this.bestCost);
    }
    const finding = this.search.run(steps);
    this.isSearching = finding == Finding.NotYet;
    if (this.isSearching) return false;
    const wasEasy = this.attempt++ == 0;
    if (finding == Finding.Goal) {
      if (!this.hasFound) {
        this.isPuzzle = this.attempt > HASTY_SEARCHES;
        this.attempt = 0;
      }
      this.hasFound = true;
      this.bestCost = this.search.cost;
      const isCutShort = !this.stage.isGoal();
      this.plan.adopt(isCutShort ? (this.rehearsal.depth + 1) / 2 : this.stepsToKeep());
      if (isCutShort || (this.thoroughness == Thoroughness.Hasty && wasEasy)) return true;
    }
    if (this.attempt < this.searchCount()) return false;
    if (!this.hasFound) {
      this.search.goToNearest();
      // The end of that line is often a trap.
      this.plan.adopt(this.rehearsal.depth / 2);
    }
    return true;
  }

  private searchCount(): i32 {
    if (!this.hasFound)
      return this.thoroughness == Thoroughness.Hasty ? HASTY_SEARCHES : FINDING_SEARCHES;
    if (this.thoroughness != Thoroughness.Thorough) return 1;
    return this.isPuzzle ? PUZZLE_BETTERING_SEARCHES : BETTERING_SEARCHES;
  }

  /** Before the last stage, only the way to the first stops is kept: the rest shows that it is no trap. */
  private stepsToKeep(): i32 {
    const rehearsal = this.rehearsal;
    const depth = rehearsal.depth;
    if (this.stage.isLast) return depth;
    const members = this.stage.members.length;
    rehearsal.rewind(0);
    while (popcnt(this.stage.left) > members - max(1, members / 3))
      rehearsal.play(rehearsal.ways[rehearsal.depth]);
    return rehearsal.depth;
  }
}
