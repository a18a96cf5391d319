import { Progress } from "../../abi/buffers";
import { Cell } from "../../abi/cell";
import { Input } from "../../abi/input";
import { Twist } from "../../abi/tiles";
import { Game } from "../../kernel/game";
import { NOWHERE, Point } from "../../kernel/point";
import { Pilot } from "../../pilot/pilot";
import { StateSearch } from "../../pilot/tiles/state_search";
import { TilePilot } from "../../pilot/tiles/tile_pilot";
import { LevelField } from "./abi";
import { Attempts, Thoroughness, MOST_NODES } from "./pilot/attempts";
import { Distances, floodsFor } from "./pilot/distances";
import { Prices, ROOMY_CELLS } from "./pilot/prices";
import { MOST_MEMBERS, Stage } from "./pilot/stage";
import { FINISH, NO_STOP, Stops } from "./pilot/stops";
import { Terrain } from "./pilot/terrain";
import { Tour } from "./pilot/tour";
import { level, Trial } from "./trial";

// A slice of about a millisecond looks at this many cells, or rehearses this many steps.
const SLICE_CELLS = 60_000;
const SLICE_STEPS = 2000;
/** Surveying a cell takes as long as looking at this many. */
const SURVEY_EFFORT = 4;
const STOPS_PER_STAGE = 9;
const PRACTISED_MEMBERS = 4;
/**
 * On a roomy level, what thwarts a stage is as a rule the snake's own body. So a stage is first tried
 * again as a detour: with two stops, and then with one.
 */
const DETOURS = 2;
/** After failing this often in a row it gives up, and only keeps off walls. */
const MOST_FAILURES = 2;

/** What planning does next. A new stage needs only the last three. */
enum Task {
  Survey,
  FindStops,
  OrderStops,
  ChooseStage,
  Tabulate,
  Search,
}


@final
class TrialPilot extends TilePilot {
  private readonly prices!: Prices;
  private readonly terrain!: Terrain;
  private readonly stops!: Stops;
  private readonly distances!: Distances;
  private readonly tour!: Tour;
  private readonly stage!: Stage;
  private readonly attempts!: Attempts;
  private task: Task = Task.Survey;
  private row: i32 = 0;
  private isSurveyed: bool = false;
  /** Whether stages follow the order of the tour. */
  private isToured: bool = false;
  /** How often the stage has been tried. */
  private tries: i32 = 0;
  private failures: i32 = 0;

  constructor(private readonly game: Trial) {
    super(game);
    this.prices = new Prices(game.floor);
    this.terrain = new Terrain(game.floor, this.prices);
    const floods = floodsFor(this.terrain);
    this.stops = new Stops(game, this.terrain, floods[0], this.seen);
    this.distances = new Distances(game, this.terrain, this.stops, floods);
    this.tour = new Tour(game, this.stops, this.distances);
    this.stage = new Stage(
      game,
      this.rehearsal,
      this.terrain,
      this.prices,
      this.stops,
      this.distances,
    );
    const search = new StateSearch(game, this.rehearsal, this.stage, MOST_NODES);
    this.attempts = new Attempts(this.rehearsal, this.plan, this.stage, search);
    this.rehearsal.boost = Input.Boost;
  }

  /** In the dark it knows too little to prove anything. */
  outOfReach(): Point {
    return this.isSurveyed && !this.game.has(Twist.Dark) ? this.stops.outOfReach : NOWHERE;
  }

  planForPlayer(errorMs: i32): void {
    this.prices.errorMs = errorMs;
    this.rehearsal.boost = Input.None;
  }

  /** A practised player knows the level and the order of its stops from one try to the next. */
  protected reset(): void {
    super.reset();
    this.failures = 0;
    this.isSurveyed =
      this.isSurveyed && this.prices.isForPlayer && this.isForeseeable && this.stops.leadToExit;
  }

  protected look(): bool {
    const seen = this.seen;
    seen.look(false);
    const unexplored = this.isSurveyed ? this.stops.unexplored : NOWHERE;
    if (unexplored != NOWHERE && seen.lastSeen(unexplored) > 0) return true;
    for (let step = 0; step < this.plan.length; step++) {
      if (seen.isDiscovery(this.plan.cellAt(step))) return true;
    }
    return false;
  }

  protected imagine(): void {
    this.seen.imagine();
  }

  protected startPlanning(wasSurprised: bool): void {
    if (wasSurprised || !this.isForeseeable) this.isSurveyed = false;
    this.task = this.isSurveyed ? Task.ChooseStage : Task.Survey;
    this.row = this.tries = 0;
  }

  protected continuePlanning(): i32 {
    if (this.failures >= MOST_FAILURES) return Progress.Done;
    this.distances.effort = 0;
    if (this.task == Task.Survey) this.survey();
    else if (this.task == Task.FindStops) this.findStops();
    else if (this.task == Task.OrderStops) {
      if (this.tour.improve(SLICE_CELLS)) this.task = Task.ChooseStage;
      return this.tour.progress;
    }
    if (this.task == Task.ChooseStage) this.chooseStage();
    if (this.task == Task.Tabulate && this.stage.tabulate(SLICE_CELLS)) this.startSearch();
    return this.task == Task.Search ? this.search() : 0;
  }

  private get isForeseeable(): bool {
    return !this.game.has(Twist.Dark | Twist.Bricks);
  }

  /** Each member of a stage needs a flood, and so does the stop after it. */
  private get mostMembers(): i32 {
    return min(this.isPractised ? PRACTISED_MEMBERS : MOST_MEMBERS, this.distances.floodCount - 1);
  }

  /** Whether it plans for a simulated player who is under way, and has no time to think. */
  private get isPractised(): bool {
    return this.prices.isForPlayer && this.game.steps > 0;
  }

  private get canDetour(): bool {
    return this.isToured && this.game.floor.grid.cellCount > ROOMY_CELLS && this.tries <= DETOURS;
  }

  private survey(): void {
    const grid = this.game.floor.grid;
    const end = min(grid.height, this.row + SLICE_CELLS / (SURVEY_EFFORT * grid.width));
    while (this.row < end) this.terrain.surveyRow(this.row++);
    if (this.row < grid.height) return;
    this.stage.stepCost = this.prices.ofTile(Cell.Free);
    this.stage.period = this.terrain.hasGates ? 2 * level(LevelField.Beat) : 1;
    this.stops.startFinding();
    this.task = Task.FindStops;
  }

  private findStops(): void {
    if (!this.stops.continueFinding(SLICE_CELLS)) return;
    this.isSurveyed = true;
    this.distances.forget();
    this.tour.start();
    this.isToured = this.stops.count > this.mostMembers;
    const isHopeless =
      this.stops.unexplored == NOWHERE &&
      (this.stops.outOfReach != NOWHERE || this.terrain.exits.length == 0);
    if (isHopeless) this.failures = MOST_FAILURES;
    else this.task = this.isToured ? Task.OrderStops : Task.ChooseStage;
  }

  private chooseStage(): void {
    const stops = this.stops;
    const members = this.stage.members;
    const order = this.tour.order;
    const isToured = this.isToured;
    const count = isToured ? order.length - 2 : stops.count;
    let next = stops.leadToExit || stops.unexplored != NOWHERE ? FINISH : NO_STOP;
    const isDetour = this.tries > 0 && this.tries <= DETOURS;
    const mostMembers = isDetour ? DETOURS + 1 - this.tries : this.mostMembers;
    if (this.terrain.unpriceBody() || isDetour) this.distances.forget();
    if (isDetour) this.terrain.priceBody(this.game.snakes.own);
    members.clear();
    for (let place = 0; place < count; place++) {
      const stop = isToured ? order.get(place + 1) : place;
      if (stops.isVisited(stop)) continue;
      if (members.length == mostMembers) {
        members.push(stop);
        members.length = min(STOPS_PER_STAGE, mostMembers);
        next = members.get(members.length);
        break;
      }
      members.push(stop);
    }
    this.stage.start(next);
    this.task = Task.Tabulate;
    // Foods are left that were too many to be stops.
    if (next == NO_STOP && members.length == 0) this.startPlanning(true);
  }

  private startSearch(): void {
    const isWhole = this.stage.isLast && this.isForeseeable && this.failures == 0;
    const isHasty = this.isPractised || this.canDetour;
    this.attempts.start(
      isHasty ? Thoroughness.Hasty : isWhole ? Thoroughness.Thorough : Thoroughness.Brisk,
    );
    this.task = Task.Search;
  }

  private search(): i32 {
    if (!this.attempts.run(SLICE_STEPS)) return this.attempts.progress;
    const hasFound = this.attempts.hasFound;
    if (!hasFound && this.canDetour) {
      this.tries++;
      this.task = Task.ChooseStage;
      return 0;
    }
    this.failures = hasFound ? 0 : this.failures + 1;
    if (hasFound && this.prices.isForPlayer && !this.isPractised && !this.isToured) {
      this.tour.learn(this.plan);
      this.isToured = true;
    }
    return Progress.Done;
  }
}

export function trialPilot(opened: Game): Pilot {
  return new TrialPilot(<Trial>opened);
}
