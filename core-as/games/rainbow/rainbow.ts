import { Cell } from "../../abi/cell";
import { Input, Way } from "../../abi/input";
import { NOWHERE, Point, pointAt, xOf, yOf } from "../../kernel/point";
import { OpenFieldGame } from "../../snake/open_field_game";

/** Of a segment and of the food, in units. */
const SIDE = 200;
const COLUMNS = 30;
const ROWS = 20;
const FOOD_RIGHT = (COLUMNS - 1) * SIDE - 1;
const FOOD_BOTTOM = (ROWS - 1) * SIDE - 1;
const START_LENGTH = 6;
const BLUE = 0x0000ff;
const COLOUR_COUNT = 1 << 24;


@final
export class Rainbow extends OpenFieldGame {
  constructor() {
    super(COLUMNS, ROWS, SIDE, Cell.Food);
  }

  protected layOut(seed: u32): void {
    this.spawn(pointAt(COLUMNS / 2, ROWS / 2), Way.Right, START_LENGTH, BLUE);
    this.placeFood();
  }

  protected step(input: Input): void {
    this.steer(input);
    const point = this.snake.ahead();
    if (this.blocks(point)) return this.lose(this.causeAt(point));
    if (!this.overlapsFood(point)) return this.snake.moveTo(point);
    this.eatAt(point, 1);
    this.placeFood();
  }

  overlapsFood(cell: Point): bool {
    const food = this.item.point;
    return abs(xOf(cell) * SIDE - xOf(food)) < SIDE && abs(yOf(cell) * SIDE - yOf(food)) < SIDE;
  }

  private placeFood(): void {
    if (!this.place(0, this.random.below(COLOUR_COUNT), 0, FOOD_RIGHT, FOOD_BOTTOM)) this.win();
  }

  protected fits(x: i32, y: i32, size: i32): bool {
    for (let row = y / SIDE; row * SIDE < y + SIDE; row++) {
      for (let column = x / SIDE; column * SIDE < x + SIDE; column++) {
        if (this.hasSegment(column, row)) return false;
      }
    }
    return true;
  }

  /** The 22 million places come in 2,204 patches, in each of which the food covers the same cells. */
  protected walkPlaces(size: i32): Point {
    for (let y = 0; y <= FOOD_BOTTOM; y += patchSpan(y)) {
      for (let x = 0; x <= FOOD_RIGHT; x += patchSpan(x)) {
        if (!this.fits(x, y, size)) continue;
        const width = patchSpan(x);
        const place = this.placesToPass;
        this.placesToPass -= width * patchSpan(y);
        if (this.placesToPass < 0) return pointAt(x + (place % width), y + place / width);
      }
    }
    return NOWHERE;
  }
}

/** Along one axis, a patch is either a line of the lattice or all that lies between two. */
function patchSpan(start: i32): i32 {
  return start % SIDE == 0 ? 1 : SIDE - 1;
}
