import { Cell } from "../../abi/cell";
import { Game } from "../../kernel/game";
import { NOWHERE, Point, pointAt, xOf, yOf } from "../../kernel/point";
import { Forager } from "../../pilot/forage/forager";
import { MOST_NODES } from "../../pilot/forage/meal_search";
import { Spacing, SoloSurroundings } from "../../pilot/forage/surroundings";
import { Pilot } from "../../pilot/pilot";
import { Route } from "../../pilot/route";
import { ExpanseMinimap } from "./abi";
import { Expanse } from "./expanse";

/** Food is taken only from the screen; the rest of a route needs only the walls, as on the minimap. */
const FOOD_RANGE = 12;
/** A food gives more time than this costs. */
const WORTHWHILE_DETOUR = 4;
/** Too few to find a way round a wall. */
const NODES_FOR_FOOD = 48;
/** A beacon grows the snake by more than a plan can foresee. */
const BEACON_GROWTH = 1 << 12;


@final
class ExpanseSurroundings extends SoloSurroundings {
  constructor(private readonly game: Expanse) {
    super(game);
    this.horizon = ExpanseMinimap.Span / 2 - 1;
    this.trustedSteps = 2 * FOOD_RANGE;
    // The shortest way through a corridor touches both its walls, and so bars the way back.
    this.spacing = Spacing.KeepsClear;
  }

  aim(): bool {
    const x = xOf(this.head);
    const y = yOf(this.head);
    const reach = this.horizon + 1;
    this.game.reveal(x - reach, y - reach, x + reach, y + reach);
    this.target = this.game.beacon.point;
    this.nodes = MOST_NODES - 1;
    this.mealGrowth = BEACON_GROWTH;
    return this.game.beacon.showing;
  }

  aimAside(route: Route): bool {
    this.target = this.foodOnTheWay(route.length > 0 ? this.endOfDirectPart(route) : this.target);
    this.nodes = NODES_FOR_FOOD;
    this.mealGrowth = 1;
    return this.target != NOWHERE;
  }

  isMeal(cell: Point, time: i32): bool {
    return cell == this.target;
  }

  /** Where a route first has to turn back round something. A food towards the beacon may be in a dead end. */
  private endOfDirectPart(route: Route): Point {
    let cell = this.head;
    for (let step = 0; step < route.length; step++) {
      const next = this.grid.neighbour(cell, route.wayAt(step));
      if (this.distance(this.head, next) <= step) break;
      cell = next;
    }
    return cell;
  }

  private foodOnTheWay(goal: Point): Point {
    const head = this.head;
    const longestWay = this.distance(head, goal) + WORTHWHILE_DETOUR;
    let nearest = NOWHERE;
    for (let y = yOf(head) - FOOD_RANGE; y <= yOf(head) + FOOD_RANGE; y++) {
      for (let x = xOf(head) - FOOD_RANGE; x <= xOf(head) + FOOD_RANGE; x++) {
        const cell = pointAt(x, y);
        if (!this.grid.contains(x, y) || this.grid.at(cell) != Cell.Food) continue;
        const steps = this.distance(head, cell);
        if (steps + this.distance(cell, goal) > longestWay) continue;
        if (nearest == NOWHERE || steps < this.distance(head, nearest)) nearest = cell;
      }
    }
    return nearest;
  }
}

export function expansePilot(opened: Game): Pilot {
  const game = <Expanse>opened;
  return new Forager(game, new ExpanseSurroundings(game));
}
