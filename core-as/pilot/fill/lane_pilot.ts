import { Input, Way } from "../../abi/input";
import { NOWHERE } from "../../kernel/point";
import { SnakeGame } from "../../snake/snake_game";
import { inputOf } from "../../snake/steering";
import { Route } from "../route";
import { RoutePilot } from "../route_pilot";
import { NO_WAY } from "../ways";
import { clearestWay, survives } from "./board";
import { Diet } from "./diet";
import { FoodSearch } from "./food_search";
import { Lanes } from "./lanes";
import { Prices } from "./prices";
import { longestRoute, RouteDrafter } from "./route_drafter";
import { SpareCorner } from "./spare_corner";
import { Trail } from "./trail";

/** Paid out a share for each meal. What easy meals leave goes to hard ones; with none left, no alternatives are drafted. */
const NODES_PER_GAME = 1 << 25;
/** The trail's clock is wound back here, well before it could overflow. */
const LATEST_TIME = 1 << 30;

/**
 * Drafts one route for each meal and follows it. At each junction on the way it drafts an alternative through the
 * other exit, and keeps the cheaper. The lanes alone keep the snake alive; all else is about speed.
 */
@final
export class LanePilot extends RoutePilot {
  private readonly lanes: Lanes;
  private readonly corner: SpareCorner;
  private readonly trail: Trail;
  private readonly search: FoodSearch;
  private readonly drafter: RouteDrafter;
  private alternative: Route;
  private scoreWhenPlanned: i64 = 0;
  /** Since the pilot took over, or last had to leave the lanes. */
  private stepsOnLanes: i64 = 0;

  constructor(
    private readonly game: SnakeGame,
    private readonly diet: Diet,
  ) {
    super(longestRoute(game.grid));
    const grid = game.grid;
    const snake = game.snake;
    const lanes = new Lanes(grid);
    const corner = new SpareCorner(grid, snake, diet);
    const trail = new Trail(grid, snake, lanes, corner);
    const prices = new Prices(grid, lanes, trail);
    const search = new FoodSearch(grid, lanes, corner, trail, prices);
    this.lanes = lanes;
    this.corner = corner;
    this.trail = trail;
    this.search = search;
    this.drafter = new RouteDrafter(grid, lanes, corner, trail, prices, search);
    this.alternative = new Route(longestRoute(grid));
  }

  protected reset(): void {
    this.lanes.lay();
    this.trail.retrace();
    this.search.nodesLeft = this.stepsOnLanes = 0;
    this.route.clear();
  }

  protected choose(): Input {
    return inputOf(this.nextWay());
  }

  private nextWay(): Way {
    // Whatever scores on the way has changed the length or the items.
    if (this.route.length == 0 || this.game.score != this.scoreWhenPlanned) this.planMeal();
    if (this.route.length == 0 || !this.survives(this.route.wayAt(0))) return this.improvise();
    if (this.search.nodesLeft > 0) this.tryOtherExit();
    return this.takeExit(this.route.take());
  }

  private planMeal(): void {
    if (this.trail.now > LATEST_TIME) this.trail.retrace();
    this.trail.measure();
    this.diet.choose();
    this.scoreWhenPlanned = this.game.score;
    this.search.nodesLeft += NODES_PER_GAME / this.game.grid.cellCount;
    this.drafter.draft(this.route, NO_WAY);
  }

  private tryOtherExit(): void {
    const drafter = this.drafter;
    const route = this.route;
    const way = this.lanes.otherExit(this.trail.head, route.wayAt(0));
    if (!this.isUsable(way) || drafter.isReckless(way, route.length)) return;
    drafter.draft(this.alternative, way);
    if (this.alternative.length == 0 || drafter.priceOf(this.alternative) >= drafter.priceOf(route))
      return;
    this.route = this.alternative;
    this.alternative = route;
  }

  /**
   * One step without a route. With the whole body on the lanes, either the first step of a game would
   * reverse, or the head is too close behind the tail for the spare corner: an open exit then comes first,
   * since it falls back from the tail. With some of it elsewhere, the lanes have a dead end ahead.
   */
  private improvise(): Way {
    this.route.clear();
    const turn = this.lanes.turn(this.trail.head);
    const crossing = this.lanes.crossing(this.trail.head);
    const exit = this.isUsable(crossing) || !this.survives(turn) ? crossing : turn;
    const liesOnLanes = this.stepsOnLanes >= this.game.snake.length - 1;
    if (liesOnLanes && this.survives(exit)) return this.takeExit(exit);
    this.stepsOnLanes = 0;
    return this.commit(clearestWay(this.game));
  }

  private takeExit(exit: Way): Way {
    this.stepsOnLanes++;
    return this.commit(this.corner.realWay(exit));
  }

  private isUsable(exit: Way): bool {
    return this.drafter.isOpen(exit) && this.survives(exit);
  }

  private survives(exit: Way): bool {
    return exit != NO_WAY && survives(this.game, this.corner.realWay(exit));
  }

  private commit(realWay: Way): Way {
    // A doomed snake may be heading off the board, where the trail has no cell.
    const cell = this.game.grid.neighbour(this.game.snake.head, realWay);
    if (cell != NOWHERE) this.trail.enter(this.corner.onLanes(cell));
    return realWay;
  }
}
