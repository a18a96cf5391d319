import { Way } from "../../abi/input";
import { Grid } from "../../kernel/grid";
import { NOWHERE, Point, xOf, yOf } from "../../kernel/point";
import { SnakeGame } from "../../snake/snake_game";
import { Route } from "../route";
import { MARKS_SIDE } from "./marks";

/** By default a space is ample if it holds twice the snake and this many cells. */
const SPARE_CELLS = 48;

/** How near to bodies and walls a snake likes to go. */
export enum Spacing {
  Any,
  /** Close to them, which saves room on a crowded board. */
  KeepsClose,
  /** Clear of them, which leaves a way past on either side. */
  KeepsClear,
}

/** One game as the forager sees it. A `time` counts steps from now. */
export abstract class Surroundings {
  head: Point = NOWHERE;
  tail: Point = NOWHERE;
  heading: Way = Way.Right;
  length: i32 = 0;
  growth: i32 = 0;

  /** Plans stay this near the head along both axes. Any further, two of their cells could share a mark. */
  horizon: i32 = MARKS_SIDE / 2 - 2;
  /** Where a search is drawn to, or `NOWHERE` to search all round. */
  target: Point = NOWHERE;
  /** The most cells that one search may visit. */
  nodes: i32 = 1 << 14;
  /** A route is made anew after this many steps, if nothing has scored sooner. */
  trustedSteps: i32 = i32.MAX_VALUE;
  /** How long the tail must be gone before a cell is entered. */
  clearanceSteps: i32 = 0;
  spacing: Spacing = Spacing.Any;
  /** Of refuges that are equally good, the first from this way clockwise is taken. */
  favouredWay: Way = Way.Up;
  /** What the meal at a route's end will add to the length. */
  mealGrowth: i32 = 1;

  constructor(readonly grid: Grid) {}

  /** Reads the player's snake. */
  abstract look(): void;

  abstract isMeal(cell: Point, time: i32): bool;

  /** Whether a step into this cell now is certain death. */
  abstract isFatal(cell: Point): bool;

  /** Readies the search for the next meal. False if there is none. */
  aim(): bool {
    return true;
  }

  /** Readies a search for a lesser meal on the way of `route`, which may be empty. False if there is none. */
  aimAside(route: Route): bool {
    return false;
  }

  /** Whether plans may leave a cell this way. */
  allows(from: Point, way: Way): bool {
    return true;
  }

  /** A space of this many cells is safe to enter, even with no way out in sight. */
  ampleCells(): i32 {
    return 2 * (this.length + this.growth) + SPARE_CELLS;
  }

  /** Whether another snake could enter this cell in the same move. */
  isRisky(cell: Point): bool {
    return false;
  }

  /** Whether another snake could take a free cell by `time`, so that it is no sure way out. */
  isContested(cell: Point, time: i32): bool {
    return false;
  }

  /** Whether the snake could safely go two cells this way in one step. */
  canBoost(way: Way): bool {
    return false;
  }

  /** Whether a meal is worth boosting for. */
  wantsBoost(): bool {
    return false;
  }

  cellTowards(way: Way): Point {
    return this.grid.neighbour(this.head, way);
  }

  /** The fewest moves between two cells, if nothing were in the way. */
  distance(from: Point, to: Point): i32 {
    const grid = this.grid;
    const across = abs(xOf(to) - xOf(from));
    const down = abs(yOf(to) - yOf(from));
    if (!grid.wraps) return across + down;
    return min(across, grid.width - across) + min(down, grid.height - down);
  }
}

/** The surroundings of a game with one snake. */
export abstract class SoloSurroundings extends Surroundings {
  constructor(private readonly solo: SnakeGame) {
    super(solo.grid);
  }

  look(): void {
    const snake = this.solo.snake;
    this.head = snake.head;
    this.tail = snake.tail;
    this.heading = snake.heading;
    this.length = snake.length;
    this.growth = snake.growth;
  }

  isFatal(cell: Point): bool {
    return this.solo.blocks(cell);
  }
}
