import { Cell } from "../../abi/cell";
import { Way } from "../../abi/input";
import { Grid } from "../../kernel/grid";
import { NOWHERE, Point, xOf, yOf } from "../../kernel/point";
import { SnakeGame } from "../../snake/snake_game";

/** One game as the forager sees it. A `time` counts steps from now. */
export abstract class Scene {
  head: Point = NOWHERE;
  tail: Point = NOWHERE;
  heading: Way = Way.Right;
  length: i32 = 0;
  growth: i32 = 0;

  /** Where a search is drawn to, or `NOWHERE` to search all round. */
  target: Point = NOWHERE;
  /** The most cells that one search may visit. */
  nodes: i32 = 1 << 14;
  /** A route is made anew after this many steps, if nothing has scored sooner. */
  trustedSteps: i32 = i32.MAX_VALUE;
  /** How long the tail must be gone before a cell is entered. */
  clearanceSteps: i32 = 0;
  /** Whether routes keep close to the body and the walls, which saves room on a crowded board. */
  hugs: bool = false;
  /** What the meal at a route's end will add to the length. */
  mealGrowth: i32 = 1;

  constructor(readonly grid: Grid) {}

  /** Reads the player's snake. */
  abstract look(): void;

  /** Sets `target` for the n-th try at a route, from 0. False if there is nothing more to try. */
  abstract aim(attempt: i32): bool;

  abstract isMeal(cell: Point, time: i32): bool;

  /** Whether a step into this cell now is certain death. */
  abstract isFatal(cell: Point): bool;

  /** Whether a step into this cell now might be. */
  isRisky(cell: Point): bool {
    return false;
  }

  /** Whether another snake may soon take a free cell, so that it cannot count as a way out. */
  isContested(cell: Point): bool {
    return false;
  }

  /** Whether plans keep out of a cell of the board that holds no snake. */
  isBarred(cell: Point): bool {
    return this.grid.at(cell) == Cell.Wall;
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

/** The scene of a game with one snake. */
export abstract class SoloScene extends Scene {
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
