import { Cell } from "../abi/cell";
import { EventKind } from "../abi/event";
import { Input } from "../abi/input";
import { Cause } from "../abi/outcome";
import { randomFreeCell } from "../kernel/free_cell";
import { Grid } from "../kernel/grid";
import { NOWHERE, Point, xOf, yOf } from "../kernel/point";
import { Random, Stream } from "../kernel/random";
import { emit } from "../kernel/shared";
import { SoloGame } from "../kernel/solo_game";
import { Item } from "./item";
import { observeGrid } from "./observe";
import { publishBoard, publishBody } from "./slots";
import { Snake } from "./snake";
import { effectiveTurn, steered } from "./steering";

const MAX_ITEMS = 4;

/** What the games of one snake on a grid share. */
export abstract class SnakeGame extends SoloGame {
  readonly grid: Grid;
  readonly snake: Snake;
  /** The stream for items. */
  protected readonly random: Random = new Random();
  private readonly items: StaticArray<Item> = new StaticArray<Item>(MAX_ITEMS);
  private itemCount: i32 = 0;

  /** `cellUnits` is the side of a cell in the units of the rules. */
  constructor(
    grid: Grid,
    protected readonly cellUnits: i32 = 1,
  ) {
    super();
    this.grid = grid;
    this.snake = new Snake(grid);
  }

  /** Lays out the snake and the first items, on an empty board. */
  protected abstract layOut(seed: u32): void;

  protected start(seed: u32): void {
    this.reseed(seed);
    this.empty();
    this.layOut(seed);
  }

  reseed(seed: u32): void {
    this.random.restart(seed, Stream.Items);
  }

  /** Takes everything off the board. */
  empty(): void {
    this.grid.clear();
    for (let i = 0; i < this.itemCount; i++) this.items[i].hide();
  }

  effective(input: Input): Input {
    return effectiveTurn(this.snake.heading, input);
  }

  listItems(seat: i32, limit: i32): void {
    for (let i = 0; i < this.itemCount; i++) this.items[i].list();
  }

  observe(radius: i32, to: usize): void {
    const x = xOf(this.snake.head);
    const y = yOf(this.snake.head);
    this.reveal(x - radius, y - radius, x + radius, y + radius);
    observeGrid(this.grid, 1, radius, to);
  }

  /** Shows a missing item of this kind on a free cell. */
  putItem(kind: Cell, point: Point, value: i32): void {
    for (let i = 0; i < this.itemCount; i++) {
      const item = this.items[i];
      if (item.kind != kind || item.showing) continue;
      item.show(point, value);
      this.grid.put(point, kind);
      return;
    }
  }

  /** For constructors: adds a place for one item. Places are listed and filled in this order. */
  protected addItem(item: Item): void {
    this.items[this.itemCount++] = item;
  }

  /** Puts an item on a random free cell, if there is one. */
  protected scatter(kind: Cell, value: i32 = 0): void {
    const point = randomFreeCell(this.grid, this.random);
    if (point != NOWHERE) this.putItem(kind, point, value);
  }

  /** Takes the item that lies on a cell off the board. */
  protected removeItemAt(point: Point): void {
    for (let i = 0; i < this.itemCount; i++) {
      const item = this.items[i];
      if (item.point == point) item.hide();
    }
    this.grid.put(point, Cell.Free);
  }

  protected steer(input: Input): void {
    if (input == Input.None) return;
    const snake = this.snake;
    const wasDoomed = this.blocks(snake.ahead());
    snake.heading = steered(snake.heading, input);
    if (wasDoomed && !this.blocks(snake.ahead())) emit(EventKind.NearMiss, snake.head);
  }

  /** Whether entering a cell loses the game. */
  blocks(point: Point): bool {
    const cell = this.grid.at(point);
    return cell == Cell.Wall || (cell >= Cell.Body && !this.snake.vacates(point));
  }

  protected causeAt(point: Point): Cause {
    return this.grid.at(point) == Cell.Wall ? Cause.Wall : Cause.Self;
  }

  protected coversBoard(): bool {
    return this.snake.length == this.grid.cellCount;
  }

  /** Changes the score, and tells the page what happened at the head. */
  protected reward(kind: EventKind, points: i32, colour: i32 = 0): void {
    this.score += points;
    emit(kind, this.snake.head, points, colour);
  }

  protected position(): Point {
    return this.snake.head;
  }

  protected publishState(): void {
    const snake = this.snake;
    super.publishState();
    publishBoard(this.grid, this.cellUnits);
    publishBody(0, snake.tail, snake.length, snake.heading, snake.tailWay);
  }
}
