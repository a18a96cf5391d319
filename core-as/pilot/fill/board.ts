// Plans that fill a board never cross its edge, even where it wraps.

import { Way } from "../../abi/input";
import { Grid } from "../../kernel/grid";
import { opposite, Point, xOf, yOf } from "../../kernel/point";
import { SnakeGame } from "../../snake/snake_game";

const STRIDES = memory.data<i32>([-0x10000, 1, 0x10000, -1]);
/** A clear run of this many cells is as good as any longer one. */
const LONG_RUN = 16;

/** The next point in a direction, which may be off the board. */
// @ts-ignore: decorator
@inline
export function beside(point: Point, way: Way): Point {
  return point + load<i32>(way << 2, STRIDES);
}

// @ts-ignore: decorator
@inline
export function isOnBoard(grid: Grid, point: Point): bool {
  return grid.contains(xOf(point), yOf(point));
}

/** A closed path alternates colours like a chessboard, so it misses one cell of an odd number. */
export function hasSpareCell(grid: Grid): bool {
  return (grid.cellCount & 1) == 1;
}

/** Whether the snake may turn this way and would live through the step. */
export function survives(game: SnakeGame, way: Way): bool {
  const snake = game.snake;
  return way != opposite(snake.heading) && !game.blocks(game.grid.neighbour(snake.head, way));
}

/** The last resort, for a snake that does not yet lie as its pilot would have laid it. */
export function clearestWay(game: SnakeGame): Way {
  let clearest = game.snake.heading;
  let longestRun = 0;
  for (let way = Way.Left; way >= Way.Up; way--) {
    const run = survives(game, way) ? clearRun(game, way) : 0;
    if (run <= longestRun) continue;
    longestRun = run;
    clearest = way;
  }
  return clearest;
}

function clearRun(game: SnakeGame, way: Way): i32 {
  let run = 0;
  let cell = game.grid.neighbour(game.snake.head, way);
  for (; run < LONG_RUN && !game.blocks(cell); run++) cell = game.grid.neighbour(cell, way);
  return run;
}
