// The core, plus exports that arrange a board for the picture tests. It is never shipped.

import { Cell } from "../../core-as/abi/cell";
import { Way } from "../../core-as/abi/input";
import { game } from "../../core-as/kernel/current";
import { pointAt } from "../../core-as/kernel/point";
import { SnakeGame } from "../../core-as/snake/snake_game";

export * from "../../core-as/core";
export * from "./arena";
export * from "./crowding";
export * from "./remix";

function snakeGame(): SnakeGame {
  return <SnakeGame>game();
}

/** Empties the board but for a snake of one cell. */
export function stageTail(x: i32, y: i32, heading: Way): void {
  snakeGame().empty();
  snakeGame().snake.spawn(pointAt(x, y), heading, 1);
}

export function stageSegment(way: Way): void {
  const snake = snakeGame().snake;
  snake.heading = way;
  snake.growth++;
  snake.moveTo(snake.ahead());
}

export function stageItem(kind: Cell, x: i32, y: i32, value: i32): void {
  snakeGame().putItem(kind, pointAt(x, y), value);
}

export function stageScore(score: i32): void {
  snakeGame().score = score;
}
