import { Cell } from "../../abi/cell";
import { EventKind } from "../../abi/event";
import { Input, Way } from "../../abi/input";
import { Cause } from "../../abi/outcome";
import { Grid } from "../../kernel/grid";
import { option } from "../../kernel/options";
import { NOWHERE, Point, pointAt } from "../../kernel/point";
import { emit, publishFigure } from "../../kernel/shared";
import { Item } from "../../snake/item";
import { SnakeGame } from "../../snake/snake_game";
import { TurboFigure, TurboOption, TurboRule } from "./abi";
import { fillSquare, randomFreeSquare } from "./squares";

const INTERVALS_MS = memory.data<u8>([40, 34, 28, 24, 20, 16, 14, 12, 10, 8]);
const WIDTHS = memory.data<u8>([48, 56, 64, 72, 80, 96, 104, 112, 128, 144]);
/** Growth keeps up with the board, or its extra room would make a level easier than the one before. */
const GROWTHS = memory.data<u8>([5, 9, 14, 16, 17, 19, 20, 21, 22, 24]);
const START_LENGTH = 16;
const FOOD_SIDE = 4;

function forLevel(table: usize): i32 {
  return load<u8>(table + option(TurboOption.Level) - 1);
}


@final
export class Turbo extends SnakeGame {
  /** Its point is the square's top left cell, and its value the square's side. */
  readonly food: Item = new Item(Cell.Food);
  private foodStepsLeft: i32 = 0;
  private foodsEaten: i32 = 0;
  private missesLeft: i32 = 0;

  constructor() {
    super(new Grid(forLevel(WIDTHS), (forLevel(WIDTHS) * 3) / 4, true));
    this.addItem(this.food);
  }

  private get foodSteps(): i32 {
    return this.grid.width + this.grid.height;
  }

  protected layOut(seed: u32): void {
    this.intervalMs = forLevel(INTERVALS_MS);
    this.foodsEaten = 0;
    this.missesLeft = TurboRule.Misses;
    const tail = pointAt((this.grid.width >> 1) - START_LENGTH + 1, this.grid.height >> 1);
    this.snake.spawn(tail, Way.Right, START_LENGTH);
    this.serveFood();
  }

  protected step(input: Input): void {
    this.steer(input);
    const point = this.snake.ahead();
    if (this.blocks(point)) return this.lose(Cause.Self);
    this.eatAndMove(point);
    if (this.coversBoard()) return this.win();
    this.ageFood();
    if (this.missesLeft == 0) return this.lose(Cause.Time);
    if (!this.food.showing) this.serveFood();
  }

  private eatAndMove(point: Point): void {
    if (this.grid.at(point) != Cell.Food) return this.snake.moveTo(point);
    this.removeFood();
    this.snake.growth += forLevel(GROWTHS);
    this.snake.moveTo(point);
    this.reward(EventKind.Ate, option(TurboOption.Level));
    if (++this.foodsEaten == TurboRule.FoodsToClear) emit(EventKind.Goal, point);
  }

  private ageFood(): void {
    if (!this.food.showing || --this.foodStepsLeft > 0) return;
    const halfSide = this.food.value >> 1;
    emit(EventKind.Missed, this.food.point + pointAt(halfSide, halfSide));
    this.removeFood();
    this.missesLeft--;
  }

  private serveFood(): void {
    for (let side = FOOD_SIDE; side > 0; side--) {
      const corner = randomFreeSquare(this.grid, this.random, side);
      if (corner != NOWHERE) return this.putItem(Cell.Food, corner, side);
    }
  }

  putItem(kind: Cell, corner: Point, side: i32): void {
    this.food.show(corner, side);
    this.foodStepsLeft = this.foodSteps;
    fillSquare(this.grid, corner, side, kind);
  }

  private removeFood(): void {
    fillSquare(this.grid, this.food.point, this.food.value, Cell.Free);
    this.food.hide();
  }

  protected publishState(): void {
    super.publishState();
    publishFigure(TurboFigure.FoodsEaten, this.foodsEaten);
    publishFigure(TurboFigure.MissesLeft, this.missesLeft);
    publishFigure(TurboFigure.FoodStepsLeft, this.foodStepsLeft);
    publishFigure(TurboFigure.FoodSteps, this.foodSteps);
    publishFigure(TurboFigure.Growth, forLevel(GROWTHS));
  }
}
