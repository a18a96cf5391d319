// Exports that crowd a board, for the tests and benchmarks of placing food.

import { Cell } from "../../core-as/abi/cell";
import { Sandbox } from "../../core-as/games/sandbox/sandbox";
import { game } from "../../core-as/kernel/current";
import { Point, pointAt } from "../../core-as/kernel/point";
import { SnakeGame } from "../../core-as/snake/snake_game";

/** Makes a wall of every free cell. */
export function stageWallUp(): void {
  const grid = (<SnakeGame>game()).grid;
  for (let x = 0; x < grid.width; x++) {
    for (let y = 0; y < grid.height; y++) {
      if (grid.at(pointAt(x, y)) == Cell.Free) grid.put(pointAt(x, y), Cell.Wall);
    }
  }
}

export function stageFreeCell(x: i32, y: i32): void {
  (<SnakeGame>game()).grid.put(pointAt(x, y), Cell.Free);
}

/** Takes Sandbox's nearest food away, so that the next step places another. Returns where it was. */
export function stageTakeFood(): Point {
  const sandbox = <Sandbox>game();
  const point = sandbox.nearestFood();
  sandbox.foods.remove(point);
  return point;
}
