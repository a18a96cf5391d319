import { Cell } from "../abi/cell";
import { CellCode } from "../abi/cell_code";
import { EventKind } from "../abi/event";
import { Way } from "../abi/input";
import { OpenFieldFigure } from "../abi/open_field";
import { Grid } from "../kernel/grid";
import { fold } from "../kernel/hash";
import { Table } from "../kernel/memory";
import { NOWHERE, Point, pointAt, xOf, yOf } from "../kernel/point";
import { publishFigure } from "../kernel/shared";
import { Item } from "./item";
import { SnakeGame } from "./snake_game";

const INTERVAL_MS = 100;
const BLIND_TRIES = 64;

/**
 * What Orbs and Rainbow share. The snake keeps to a lattice, which is the grid, and each segment has
 * a colour. The one item lies anywhere, in the units of the rules, and takes up no cell.
 */
export abstract class OpenFieldGame extends SnakeGame {
  readonly item: Item;
  private readonly colours: Table<i32>;
  /** How many more places `walkPlaces` is to pass. */
  protected placesToPass: i32 = 0;

  constructor(width: i32, height: i32, cellUnits: i32, kind: Cell) {
    super(new Grid(width, height, false), cellUnits);
    this.colours = new Table<i32>(width * height);
    this.item = new Item(kind);
    this.addItem(this.item);
    this.intervalMs = INTERVAL_MS;
  }

  /** Whether an item of this size at this place would be clear of the snake. */
  protected abstract fits(x: i32, y: i32, size: i32): bool;

  /**
   * Goes through the places where an item fits, in a fixed order, counting `placesToPass` down.
   * Returns the place that takes it below 0, or `NOWHERE` if there are too few.
   */
  protected abstract walkPlaces(size: i32): Point;

  putItem(kind: Cell, point: Point, value: i32): void {
    this.item.show(point, value);
  }

  /** The item lies between cells, and shows on the nearest. */
  observe(radius: i32, to: usize): void {
    super.observe(radius, to);
    if (!this.item.showing) return;
    const units = this.cellUnits;
    const side = 2 * radius + 1;
    const column = (xOf(this.item.point) + units / 2) / units - xOf(this.snake.head) + radius;
    const row = (yOf(this.item.point) + units / 2) / units - yOf(this.snake.head) + radius;
    const address = to + row * side + column;
    if (<u32>column >= <u32>side || <u32>row >= <u32>side || load<u8>(address) != CellCode.Free)
      return;
    store<u8>(
      address,
      this.item.kind == Cell.Food ? CellCode.Food : this.item.kind + CellCode.Offset,
    );
  }

  /** Lays a straight snake of one colour, from its tail. */
  protected spawn(tail: Point, heading: Way, length: i32, colour: i32): void {
    this.snake.spawn(tail, heading, length);
    for (let place = 0; place < length; place++) this.colours[place] = colour;
  }

  /** Moves to `point` and adds a tail segment in the item's colour. */
  protected eatAt(point: Point, points: i32): void {
    this.colours[this.snake.length] = this.item.colour;
    this.snake.growth++;
    this.snake.moveTo(point);
    this.item.hide();
    this.reward(EventKind.Ate, points, this.item.colour);
  }

  /**
   * Shows the item at a place from (`least`, `least`) to (`right`, `bottom`), every one where it
   * fits being equally likely. False if there is none. Only a crowded field is walked.
   */
  protected place(size: i32, colour: i32, least: i32, right: i32, bottom: i32): bool {
    let point = NOWHERE;
    for (let tries = 0; tries < BLIND_TRIES && point == NOWHERE; tries++) {
      const x = this.random.between(least, right);
      const y = this.random.between(least, bottom);
      if (this.fits(x, y, size)) point = pointAt(x, y);
    }
    if (point == NOWHERE) {
      this.placesToPass = i32.MAX_VALUE;
      this.walkPlaces(size);
      const count = i32.MAX_VALUE - this.placesToPass;
      if (count == 0) return false;
      this.placesToPass = this.random.below(count);
      point = this.walkPlaces(size);
    }
    this.item.show(point, size, colour);
    fold(colour);
    return true;
  }

  protected hasSegment(column: i32, row: i32): bool {
    return this.grid.contains(column, row) && this.grid.at(pointAt(column, row)) != Cell.Free;
  }

  protected publishState(): void {
    super.publishState();
    publishFigure(OpenFieldFigure.Colours, this.colours.address);
  }
}
