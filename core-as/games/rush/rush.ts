import { Cell } from "../../abi/cell";
import { EventKind } from "../../abi/event";
import { Input, Way } from "../../abi/input";
import { Grid } from "../../kernel/grid";
import { option } from "../../kernel/options";
import { Point, pointAt } from "../../kernel/point";
import { Item } from "../../snake/item";
import { SnakeGame } from "../../snake/snake_game";
import { RushInterval, RushOption } from "./abi";

const SMALL_HEIGHT = 20;
const CELLS_PER_SIZE = 6;
const FIRST_FOOD_X = 10;
const GAIN_MS = 2;
/** A food pays for each millisecond by which the step time is under this. */
const PAR_MS = 200;


@final
export class Rush extends SnakeGame {
  constructor() {
    const height = SMALL_HEIGHT + CELLS_PER_SIZE * option(RushOption.Size);
    super(new Grid(height + 1, height, false));
    this.addItem(new Item(Cell.Food));
  }

  protected layOut(seed: u32): void {
    const row = this.grid.height / 2 - 1;
    this.intervalMs = RushInterval.FirstMs;
    this.snake.spawn(pointAt(0, row), Way.Right, 1);
    this.putItem(Cell.Food, pointAt(FIRST_FOOD_X, row), 0);
  }

  protected step(input: Input): void {
    this.steer(input);
    const point = this.snake.ahead();
    if (this.blocks(point)) return this.lose(this.causeAt(point));
    if (this.grid.at(point) != Cell.Food) return this.snake.moveTo(point);
    this.eatAt(point);
    if (this.coversBoard()) return this.win();
    this.scatter(Cell.Food);
  }

  private eatAt(point: Point): void {
    this.removeItemAt(point);
    this.snake.growth++;
    this.snake.moveTo(point);
    const foodsEaten = this.snake.length - 1;
    this.intervalMs = max<i32>(RushInterval.LeastMs, RushInterval.FirstMs - GAIN_MS * foodsEaten);
    this.reward(EventKind.Ate, foodsEaten * (PAR_MS - this.intervalMs));
  }
}
