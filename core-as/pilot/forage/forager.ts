import { Input, Way } from "../../abi/input";
import { Game } from "../../kernel/game";
import { Point } from "../../kernel/point";
import { inputOf } from "../../snake/steering";
import { RoutePilot } from "../route_pilot";
import { opposite } from "../ways";
import { Forecast } from "./forecast";
import { MealSearch, MOST_NODES } from "./meal_search";
import { AMPLE, Room } from "./room";
import { Scene } from "./scene";

/** After waiting this many lengths of the snake for a safe route, any will do: games must end. */
const PATIENCE_LENGTHS = 4;
/** A search in vain is paid off at this rate before the next one. */
const NODES_PER_STEP = 512;

/**
 * For games that the lanes cannot play. It takes the shortest route to a meal if there is room
 * to go on from there, and otherwise bides its time where there is most.
 */
@final
export class Forager extends RoutePilot {
  private readonly forecast: Forecast;
  private readonly search: MealSearch;
  private readonly room: Room;
  private scoreWhenPlanned: i64 = 0;
  private stepsTrusted: i32 = 0;
  private stepsWaited: i32 = 0;
  private nodesOwed: i32 = 0;

  constructor(
    private readonly game: Game,
    private readonly scene: Scene,
  ) {
    super(MOST_NODES);
    const forecast = new Forecast(scene);
    this.forecast = forecast;
    this.search = new MealSearch(scene, forecast);
    this.room = new Room(scene, forecast);
  }

  protected reset(): void {
    this.route.clear();
    this.stepsWaited = this.nodesOwed = 0;
  }

  protected choose(): Input {
    this.scene.look();
    if (!this.trustsRoute() && !this.plan()) return inputOf(this.bideTime());
    this.stepsTrusted--;
    return inputOf(this.route.take());
  }

  private trustsRoute(): bool {
    if (this.game.score != this.scoreWhenPlanned) {
      this.scoreWhenPlanned = this.game.score;
      this.reset();
    }
    if (this.route.length == 0 || this.stepsTrusted == 0) return false;
    return !this.scene.isFatal(this.cellTowards(this.route.wayAt(0)));
  }

  private plan(): bool {
    const scene = this.scene;
    const route = this.route;
    route.clear();
    this.nodesOwed = max(0, this.nodesOwed - NODES_PER_STEP);
    if (this.nodesOwed > NODES_PER_STEP) return false;
    for (let attempt = 0; scene.aim(attempt); attempt++) {
      route.clear();
      this.forecast.read();
      if (!this.search.find(route)) continue;
      this.stepsTrusted = scene.trustedSteps;
      if (this.stepsWaited > PATIENCE_LENGTHS * scene.length) return true;
      const end = this.forecast.lay(route);
      if (this.room.judge(end, route.length, scene.mealGrowth) == AMPLE) return true;
    }
    route.clear();
    this.nodesOwed = this.search.nodesSpent;
    return false;
  }

  /** One step to where there is room, keeping close to something so as to waste none of it. */
  private bideTime(): Way {
    const scene = this.scene;
    let bestWay = scene.heading;
    let bestMerit = i64.MIN_VALUE;
    this.stepsWaited++;
    this.forecast.read();
    for (let way = Way.Up; way <= Way.Left; way++) {
      const cell = this.cellTowards(way);
      if (way == opposite(scene.heading) || scene.isFatal(cell)) continue;
      const room = this.forecast.opensAt(cell) > 1 ? i32.MIN_VALUE : this.room.judge(cell, 1, 0);
      const merit =
        16 * <i64>room + (scene.isRisky(cell) ? 0 : 8) + this.forecast.closedSides(cell, 2);
      if (merit <= bestMerit) continue;
      bestMerit = merit;
      bestWay = way;
    }
    return bestWay;
  }

  private cellTowards(way: Way): Point {
    return this.scene.grid.neighbour(this.scene.head, way);
  }
}
