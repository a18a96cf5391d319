import { Input } from "../../abi/input";
import { Game } from "../../kernel/game";
import { inputOf } from "../../snake/steering";
import { Route } from "../route";
import { RoutePilot } from "../route_pilot";
import { Forecast } from "./forecast";
import { MealSearch, MOST_NODES } from "./meal_search";
import { Refuge } from "./refuge";
import { AMPLE, FreeSpace } from "./free_space";
import { Surroundings } from "./surroundings";

/** After waiting this many lengths of the snake for a safe route, any will do: games must end. */
const PATIENCE_LENGTHS = 4;
/** A search in vain is paid off at this rate before the next one. */
const NODES_PER_STEP = 512;

/**
 * For games that the lane pilot cannot play. It takes the cheapest route to a meal if there is room
 * to go on from there, and otherwise bides its time where there is most.
 */
export class Forager extends RoutePilot {
  private readonly forecast: Forecast;
  private readonly search: MealSearch;
  private readonly freeSpace: FreeSpace;
  private readonly refuge: Refuge;
  private candidate: Route = new Route(MOST_NODES);
  private scoreWhenPlanned: i64 = 0;
  private stepsTrusted: i32 = 0;
  private stepsWaited: i32 = 0;
  private nodesOwed: i32 = 0;

  constructor(
    private readonly game: Game,
    private readonly surroundings: Surroundings,
  ) {
    super(MOST_NODES);
    const forecast = new Forecast(surroundings);
    const freeSpace = new FreeSpace(surroundings, forecast);
    this.forecast = forecast;
    this.search = new MealSearch(surroundings, forecast);
    this.freeSpace = freeSpace;
    this.refuge = new Refuge(surroundings, forecast, freeSpace);
  }

  protected reset(): void {
    this.route.clear();
    this.stepsWaited = this.nodesOwed = 0;
    this.scoreWhenPlanned = this.game.scoreOf(this.seat);
  }

  protected choose(): Input {
    this.surroundings.look();
    if (this.game.scoreOf(this.seat) != this.scoreWhenPlanned) this.reset();
    if (!this.trustsRoute()) this.plan();
    if (this.route.length > 0) return this.followRoute();
    this.stepsWaited++;
    return this.refuge.bestStep();
  }

  private trustsRoute(): bool {
    if (this.route.length == 0 || this.stepsTrusted == 0) return false;
    return !this.surroundings.isFatal(this.surroundings.cellTowards(this.route.wayAt(0)));
  }

  /** Leaves the route empty if no meal is safe to go for. */
  private plan(): void {
    const surroundings = this.surroundings;
    this.route.clear();
    this.stepsTrusted = surroundings.trustedSteps;
    this.nodesOwed = max(0, this.nodesOwed - NODES_PER_STEP);
    if (this.nodesOwed > NODES_PER_STEP || !surroundings.aim()) return;
    if (!this.routeToTarget()) this.nodesOwed = this.search.nodesSpent;
    if (surroundings.aimAside(this.route)) this.routeToTarget();
  }

  /** Replaces the route if it finds a safe one. */
  private routeToTarget(): bool {
    const found = this.candidate;
    this.forecast.read();
    if (!this.search.find(found) || !this.dares(found)) return false;
    this.candidate = this.route;
    this.route = found;
    return true;
  }

  private dares(route: Route): bool {
    if (this.stepsWaited > PATIENCE_LENGTHS * this.surroundings.length) return true;
    const end = this.forecast.lay(route);
    return this.freeSpace.judge(end, route.length, this.surroundings.mealGrowth) == AMPLE;
  }

  private followRoute(): Input {
    const route = this.route;
    const way = route.take();
    const goesOn = route.length > 0 && route.wayAt(0) == way;
    this.stepsTrusted--;
    return (
      inputOf(way) |
      (goesOn && this.surroundings.wantsBoost() && this.surroundings.canBoost(way)
        ? Input.Boost
        : 0)
    );
  }
}
