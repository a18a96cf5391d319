import { Cell } from "../../abi/cell";
import { NOWHERE, Point, pointAt, xOf, yOf } from "../../kernel/point";
import { Expanse } from "../../snake/expanse/expanse";
import { HORIZON } from "./forecast";
import { MOST_NODES } from "./meal_search";
import { SoloScene } from "./scene";

/** Food is taken only from the screen; the rest of a route needs only the walls, as on the minimap. */
const FOOD_RANGE = 12;
/** A food gives more time than this costs. */
const WORTHWHILE_DETOUR = 4;
/** Too few to find a way round a wall. */
const NODES_FOR_FOOD = 48;
/** A beacon grows the snake by more than a plan can foresee. */
const BEACON_GROWTH = 1 << 12;


@final
export class ExpanseScene extends SoloScene {
  constructor(private readonly game: Expanse) {
    super(game);
    this.trustedSteps = 2 * FOOD_RANGE;
  }

  /** A food on the way first, and then the beacon. */
  aim(attempt: i32): bool {
    const beacon = this.game.beacon;
    if (attempt > 1 || !beacon.showing) return false;
    const x = xOf(this.head);
    const y = yOf(this.head);
    const reach = HORIZON + 1;
    this.game.reveal(x - reach, y - reach, x + reach, y + reach);
    const forFood = attempt == 0;
    this.target = forFood ? this.foodOnTheWay(beacon.point) : beacon.point;
    this.nodes = this.target == NOWHERE ? 0 : forFood ? NODES_FOR_FOOD : MOST_NODES - 1;
    this.mealGrowth = forFood ? 1 : BEACON_GROWTH;
    return true;
  }

  isMeal(cell: Point, time: i32): bool {
    return cell == this.target;
  }

  private foodOnTheWay(beacon: Point): Point {
    const head = this.head;
    const longestWay = this.distance(head, beacon) + WORTHWHILE_DETOUR;
    let nearest = NOWHERE;
    for (let y = yOf(head) - FOOD_RANGE; y <= yOf(head) + FOOD_RANGE; y++) {
      for (let x = xOf(head) - FOOD_RANGE; x <= xOf(head) + FOOD_RANGE; x++) {
        const cell = pointAt(x, y);
        if (!this.grid.contains(x, y) || this.grid.at(cell) != Cell.Food) continue;
        const steps = this.distance(head, cell);
        if (steps + this.distance(cell, beacon) > longestWay) continue;
        if (nearest == NOWHERE || steps < this.distance(head, nearest)) nearest = cell;
      }
    }
    return nearest;
  }
}
