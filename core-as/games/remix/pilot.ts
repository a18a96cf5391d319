import { Progress } from "../../abi/buffers";
import { Twist } from "../../abi/tiles";
import { Game } from "../../kernel/game";
import { Pilot } from "../../pilot/pilot";
import { Finding, StateSearch } from "../../pilot/tiles/state_search";
import { TilePilot } from "../../pilot/tiles/tile_pilot";
import { MealGuide } from "./pilot/meal_guide";
import { Escape } from "./pilot/escape";
import { imagineDark } from "./pilot/guesses";
import { Remix } from "./remix";

const MOST_NODES = 2048;
const WEIGHT = 26;
const REPEAT_PENALTY = 12;
/** A slice of about a millisecond rehearses this many steps. */
const SLICE_STEPS = 400;
/** It gives up on a meal for now after finding this many ways to it that are traps. */
const MOST_TRAPS = 10;
const TRIES_AFTER_MEAL = 30;
const TRIES_IN_NEED = 200;
/** With no safe meal it goes this far, and looks again. */
const WAITING_STEPS = 4;
/** After this many steps for each cell with no meal, it takes one that is a trap. */
const PATIENCE_PER_CELL = 3;

/** Searches for the next meal, key or push after which the snake can live on. */
@final
class RemixPilot extends TilePilot {
  private readonly guide!: MealGuide;
  private readonly search!: StateSearch;
  private readonly escape!: Escape;
  private isSearching: bool = false;
  private traps: i32 = 0;
  private mealsSeen: i32 = 0;
  private lastMealAt: i64 = 0;

  constructor(private readonly game: Remix) {
    super(game);
    this.guide = new MealGuide(game);
    this.search = new StateSearch(game, this.rehearsal, this.guide, MOST_NODES);
    this.escape = new Escape(game, this.rehearsal);
  }

  protected reset(): void {
    super.reset();
    this.mealsSeen = -1;
  }

  protected look(): bool {
    const hasDiscovery = this.seen.look(true);
    // A guess at a key or a mark is soon in the light, and shown to be wrong.
    return (
      hasDiscovery ||
      (this.game.has(Twist.Locks | Twist.Crates) && this.game.steps % WAITING_STEPS == 0)
    );
  }

  protected imagine(): void {
    imagineDark(this.game, this.seen);
  }

  protected startPlanning(wasSurprised: bool): void {
    this.isSearching = false;
    this.traps = 0;
    if (this.mealsSeen != this.game.meals) this.lastMealAt = this.game.steps;
    this.mealsSeen = this.game.meals;
  }

  protected continuePlanning(): i32 {
    const rehearsal = this.rehearsal;
    const isStarving =
      this.game.steps - this.lastMealAt > PATIENCE_PER_CELL * this.game.floor.grid.cellCount;
    if (!this.isSearching) {
      this.guide.start();
      this.search.start(MOST_NODES, WEIGHT, REPEAT_PENALTY);
      this.isSearching = true;
    }
    while (this.traps < MOST_TRAPS) {
      const finding = this.search.run(SLICE_STEPS);
      if (finding == Finding.NotYet) return 0;
      if (finding == Finding.End) break;
      if (isStarving || this.escape.exists(TRIES_AFTER_MEAL)) return this.adopt();
      this.traps++;
    }
    rehearsal.rewind(0);
    this.escape.exists(TRIES_IN_NEED);
    this.escape.follow(WAITING_STEPS);
    return this.adopt();
  }

  private adopt(): i32 {
    this.plan.adopt(this.rehearsal.depth);
    return Progress.Done;
  }
}

export function remixPilot(opened: Game): Pilot {
  return new RemixPilot(<Remix>opened);
}
