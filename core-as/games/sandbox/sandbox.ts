import { Capacity, Progress } from "../../abi/buffers";
import { Cell } from "../../abi/cell";
import { EventKind } from "../../abi/event";
import { Input, Way } from "../../abi/input";
import { Grid } from "../../kernel/grid";
import { option } from "../../kernel/options";
import { NOWHERE, Point, pointAt } from "../../kernel/point";
import { listItem } from "../../kernel/shared";
import { CellIndex } from "../../snake/cell_index";
import { SnakeGame } from "../../snake/snake_game";
import { SandboxOption } from "./abi";

/** With more than one food to this many cells, sweeping the board beats jumping about in its memory. */
const CELLS_PER_SCATTERED_FOOD = 16;
/** Foods scattered, or cells swept, in one call of `build`: a few milliseconds' work at most. */
const SLICE = 1 << 12;


@final
export class Sandbox extends SnakeGame {
  readonly foods: CellIndex;
  private readonly foodsWanted: i32 = option(SandboxOption.Foods);
  /** How far the first foods are laid: a count of foods if they are scattered, of cells if swept. */
  private sown: i32 = 0;

  constructor() {
    const grid = new Grid(
      option(SandboxOption.Width),
      option(SandboxOption.Height),
      !option(SandboxOption.Walls),
    );
    super(grid);
    this.foods = new CellIndex(grid, Cell.Food, Capacity.Items);
  }

  protected layOut(seed: u32): void {
    this.intervalMs = option(SandboxOption.IntervalMs);
    this.sown = 0;
    this.snake.spawn(pointAt(this.grid.width >> 1, this.grid.height >> 1), Way.Right, 1);
  }

  build(): i32 {
    const sweeps = this.foodsWanted > this.grid.cellCount / CELLS_PER_SCATTERED_FOOD;
    const total = sweeps ? this.grid.cellCount - 1 : this.foodsWanted;
    for (const end = min(total, this.sown + SLICE); this.sown < end; this.sown++) {
      if (sweeps) this.sweepCell(total - this.sown);
      else this.scatter(Cell.Food);
    }
    return <i32>((<i64>this.sown * Progress.Done) / total);
  }

  /**
   * Gives the next cell, column by column and skipping the head, its fair chance of one of the
   * foods still missing. Every layout is then equally likely (Knuth's selection sampling).
   */
  private sweepCell(cellsLeft: i32): void {
    if (this.random.below(cellsLeft) >= this.foodsWanted - this.foods.count) return;
    const height = this.grid.height;
    const headPlace = (this.grid.width >> 1) * height + (height >> 1);
    const place = this.sown + <i32>(this.sown >= headPlace);
    this.foods.add(pointAt(place / height, place % height));
  }

  protected step(input: Input): void {
    this.steer(input);
    const point = this.snake.ahead();
    if (this.blocks(point)) return this.lose(this.causeAt(point));
    this.eatAndMove(point);
    if (this.coversBoard()) return this.win();
    if (this.foods.count < this.foodsWanted) this.scatter(Cell.Food);
  }

  private eatAndMove(point: Point): void {
    if (this.grid.at(point) != Cell.Food) return this.snake.moveTo(point);
    this.foods.remove(point);
    this.snake.growth++;
    this.snake.moveTo(point);
    this.reward(EventKind.Ate, 1);
  }

  /** The food that is fewest moves from the head, if nothing were in the way, or `NOWHERE`. */
  nearestFood(): Point {
    return this.foods.findNearest(this.snake.head, 1) > 0 ? this.foods.found(0) : NOWHERE;
  }

  listItems(seat: i32, limit: i32): void {
    const count = this.foods.findNearest(this.snake.head, limit);
    for (let rank = 0; rank < count; rank++) listItem(Cell.Food, this.foods.found(rank));
  }

  putItem(kind: Cell, point: Point, value: i32): void {
    this.foods.add(point);
  }

  empty(): void {
    super.empty();
    this.foods.forget();
  }
}
