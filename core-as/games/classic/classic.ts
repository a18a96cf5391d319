import { Cell } from "../../abi/cell";
import { EventKind } from "../../abi/event";
import { Input, Way } from "../../abi/input";
import { Cause } from "../../abi/outcome";
import { Grid } from "../../kernel/grid";
import { option } from "../../kernel/options";
import { Point, pointAt } from "../../kernel/point";
import { emit, publishFigure } from "../../kernel/shared";
import { Item } from "../../snake/item";
import { SnakeGame } from "../../snake/snake_game";
import { ClassicFigure, ClassicOption } from "./abi";

const WIDTH = 20;
const HEIGHT = 11;
const START_LENGTH = 9;
const MEALS_PER_PRIZE = 5;
const LEAST_PRIZE = 20;
const GREATEST_PRIZE = 50;


@final
export class Classic extends SnakeGame {
  private readonly level: i32 = option(ClassicOption.Level);
  private readonly firstFood: Item = new Item(Cell.Food);
  private readonly secondFood: Item = new Item(Cell.Food);
  private readonly bomb: Item = new Item(Cell.Bomb);
  readonly prize: Item = new Item(Cell.Prize);
  private foodsEaten: i32 = 0;
  private bombsEaten: i32 = 0;

  constructor() {
    super(new Grid(WIDTH, HEIGHT, !option(ClassicOption.Walls)));
    this.addItem(this.firstFood);
    this.addItem(this.secondFood);
    this.addItem(this.bomb);
    this.addItem(this.prize);
  }

  protected layOut(seed: u32): void {
    this.intervalMs = 200 - 20 * (this.level - 1);
    this.score = 2 * this.level + 1;
    this.foodsEaten = this.bombsEaten = 0;
    this.snake.spawn(pointAt(WIDTH - 1, HEIGHT - 1), Way.Left, START_LENGTH);
    this.restock();
  }

  protected step(input: Input): void {
    this.steer(input);
    const point = this.snake.ahead();
    if (this.blocks(point)) return this.lose(this.causeAt(point));
    const eaten = this.eatAndMove(point);
    if (this.score <= 0) return this.lose(Cause.Score);
    if (this.coversBoard()) return this.win();
    this.agePrize();
    this.restock();
    if (this.earnsPrize(eaten)) this.replacePrize();
  }

  /** Returns what the cell held. */
  private eatAndMove(point: Point): Cell {
    const eaten = this.grid.at(point);
    if (eaten != Cell.Free && eaten < Cell.Body) this.removeItemAt(point);
    if (eaten == Cell.Food) this.snake.growth++;
    this.snake.moveTo(point);
    if (eaten == Cell.Food) {
      this.foodsEaten++;
      this.reward(EventKind.Ate, this.level);
    } else if (eaten == Cell.Bomb) {
      this.bombsEaten++;
      this.reward(EventKind.AteBomb, -2 * this.level);
    } else if (eaten == Cell.Prize) {
      this.reward(EventKind.AtePrize, this.prize.value);
    }
    return eaten;
  }

  private agePrize(): void {
    if (this.prize.showing && --this.prize.value == 0) this.removeItemAt(this.prize.point);
  }

  private restock(): void {
    if (!this.firstFood.showing) this.scatter(Cell.Food);
    if (!this.secondFood.showing) this.scatter(Cell.Food);
    if (!this.bomb.showing) this.scatter(Cell.Bomb);
  }

  private earnsPrize(eaten: Cell): bool {
    const counts = eaten == Cell.Food || eaten == Cell.Bomb;
    return counts && (this.foodsEaten + this.bombsEaten) % MEALS_PER_PRIZE == 0;
  }

  private replacePrize(): void {
    if (this.prize.showing) this.removeItemAt(this.prize.point);
    this.scatter(Cell.Prize, this.random.between(LEAST_PRIZE, GREATEST_PRIZE));
    if (this.prize.showing) emit(EventKind.PrizeAppeared, this.prize.point);
  }

  protected publishState(): void {
    super.publishState();
    publishFigure(ClassicFigure.FoodsEaten, this.foodsEaten);
    publishFigure(ClassicFigure.BombsEaten, this.bombsEaten);
  }
}
