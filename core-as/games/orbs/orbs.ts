import { Cell } from "../../abi/cell";
import { Input, Way } from "../../abi/input";
import { Cause } from "../../abi/outcome";
import { Table } from "../../kernel/memory";
import { NOWHERE, Point, pointAt, xOf, yOf } from "../../kernel/point";
import { OpenFieldGame } from "../../snake/open_field_game";

const FIELD = 500;
/** A step's length, which is also a segment's radius. */
const STEP = 10;
const CELLS = FIELD / STEP;
const LEAST_EGG = 5;
const GREATEST_EGG = 19;
const BLACK = 0x000000;
/** Red, orange, yellow, green, beige, blue, peru, pink, sky blue and salmon. */
const EGG_COLOURS = memory.data<i32>([
  0xff0000, 0xffa500, 0xffff00, 0x008000, 0xf5f5dc, 0x0000ff, 0xcd853f, 0xffc0cb, 0x87ceeb,
  0xfa8072,
]);
const EGG_COLOUR_COUNT = 10;


@final
export class Orbs extends OpenFieldGame {
  /** For one line of the field: at each x, how far to the right a segment rules eggs out. */
  private readonly barredUntil: Table<i32> = new Table<i32>(FIELD);

  constructor() {
    super(CELLS, CELLS, STEP, Cell.Egg);
  }

  protected layOut(seed: u32): void {
    this.spawn(pointAt(CELLS / 2, CELLS / 2), Way.Up, 1, BLACK);
    this.layEgg();
  }

  protected step(input: Input): void {
    this.steer(input);
    const point = this.snake.ahead();
    if (crossesEdge(point)) return this.lose(Cause.Wall);
    if (this.meetsBody(point)) {
      this.snake.moveTo(point);
      return this.lose(Cause.Self);
    }
    if (!this.touchesEgg(point)) return this.snake.moveTo(point);
    this.eatAt(point, this.item.value);
    this.layEgg();
  }

  /** Near misses and the pilot ask this, so they too go by the circles and not by the cells. */
  blocks(point: Point): bool {
    return crossesEdge(point) || this.meetsBody(point);
  }

  /**
   * Centres less than two steps apart are in neighbouring cells. The present head and neck become
   * the first and second segments, which do not count, and the tail moves on.
   */
  private meetsBody(point: Point): bool {
    const snake = this.snake;
    for (let row = yOf(point) - 1; row <= yOf(point) + 1; row++) {
      for (let column = xOf(point) - 1; column <= xOf(point) + 1; column++) {
        const cell = pointAt(column, row);
        if (!this.hasSegment(column, row) || cell == snake.head || cell == snake.tail) continue;
        if (snake.next(cell) != snake.head) return true;
      }
    }
    return false;
  }

  touchesEgg(cell: Point): bool {
    const egg = this.item;
    return egg.showing && touches(xOf(cell), yOf(cell), xOf(egg.point), yOf(egg.point), egg.value);
  }

  private layEgg(): void {
    const colour = load<i32>(EGG_COLOURS + this.random.below(EGG_COLOUR_COUNT) * sizeof<i32>());
    for (let radius = this.random.between(LEAST_EGG, GREATEST_EGG); radius >= LEAST_EGG; radius--) {
      const last = FIELD - 1 - radius;
      if (this.place(radius, colour, radius, last, last)) return;
    }
    this.win();
  }

  protected fits(x: i32, y: i32, radius: i32): bool {
    const reach = STEP + radius;
    for (let row = (y - reach) / STEP; row * STEP < y + reach; row++) {
      for (let column = (x - reach) / STEP; column * STEP < x + reach; column++) {
        if (this.hasSegment(column, row) && touches(column, row, x, y, radius)) return false;
      }
    }
    return true;
  }

  protected walkPlaces(radius: i32): Point {
    for (let y = radius; y < FIELD - radius; y++) {
      this.barLine(y, radius);
      let firstFree = radius;
      for (let x = 0; x < FIELD - radius; x++) {
        firstFree = max(firstFree, this.barredUntil[x]);
        if (x >= firstFree && --this.placesToPass < 0) return pointAt(x, y);
      }
    }
    return NOWHERE;
  }

  /** Each segment near a line bars one stretch of it, which is far quicker than trying each place. */
  private barLine(y: i32, radius: i32): void {
    const reach = STEP + radius;
    this.barredUntil.clear();
    for (let row = (y - reach) / STEP; row * STEP < y + reach; row++) {
      let clearance = 0;
      while (touches(0, row, clearance, y, radius)) clearance++;
      for (let column = 0; column < CELLS && clearance > 0; column++) {
        if (!this.hasSegment(column, row)) continue;
        const from = max(0, column * STEP - clearance + 1);
        this.barredUntil[from] = max(this.barredUntil[from], column * STEP + clearance);
      }
    }
  }
}

/** The grid ends at 490. Its first row and column, at 0, are over the edge too. */
function crossesEdge(cell: Point): bool {
  return cell == NOWHERE || xOf(cell) == 0 || yOf(cell) == 0;
}

/** Whether a segment in a cell overlaps an egg. */
function touches(column: i32, row: i32, x: i32, y: i32, radius: i32): bool {
  const across = column * STEP - x;
  const down = row * STEP - y;
  return across * across + down * down < (STEP + radius) * (STEP + radius);
}
