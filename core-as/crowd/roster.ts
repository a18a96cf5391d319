import { BodyBits, Cell } from "../abi/cell";
import { Way } from "../abi/input";
import { fold } from "../kernel/hash";
import { claim } from "../kernel/memory";
import { NOWHERE, Point, pointAt } from "../kernel/point";
import { mix, Stream, streamStart } from "../kernel/random";
import { beside, cellAt, headwards, isHead } from "./cells";
import { Contender, CONTENDER_BYTES, START_LENGTH } from "./contender";
import { Field } from "./field";
import { Squad } from "./squad";

/** Every seat has skin 0. Rivals take the skins from 1 to this in turn. */
export const RIVAL_SKINS: i32 = BodyBits.SkinMask;
const RIVAL_RETURN_STEPS: u8 = 30;
const SEAT_RETURN_STEPS: u8 = 15;

/** Every snake in order of number, the seats first, and how they leave the field and come to it. */
@final
export class Roster {
  readonly count: i32;
  readonly first: Contender;
  readonly firstRival: Contender;
  /** Just past the last rival. */
  readonly end: Contender;
  /** Those that set out to boost in the last step. Some may have died in it. */
  readonly boosters: Squad;
  /** The snakes that are off the field, and those that have only just come to it. */
  readonly absent: Squad;
  drawnTail: Point = NOWHERE;
  drawnWay: Way = Way.Right;

  constructor(
    private readonly field: Field,
    readonly seats: i32,
    rivals: i32,
  ) {
    const count = seats + rivals;
    const first = changetype<Contender>(claim(count * CONTENDER_BYTES));
    this.count = count;
    this.first = first;
    this.firstRival = first.later(seats);
    this.end = first.later(count);
    this.boosters = new Squad(first, count);
    this.absent = new Squad(first, count);
  }


  @inline isSeated(snake: Contender): bool {
    return <i32>snake.number < this.seats;
  }

  /** Leaves every snake off the field, and due to come to it. */
  restart(): void {
    let snake = this.first;
    for (let number = 0; number < this.count; number++, snake = snake.next) {
      const skin = number < this.seats ? 0 : 1 + ((number - this.seats) % RIVAL_SKINS);
      snake.number = <u16>number;
      snake.segment = <u8>(Cell.Body | (skin << BodyBits.SkinShift));
      snake.head = snake.ahead = snake.tail = this.field.grid.origin;
      snake.length = snake.pace = snake.wait = snake.tailWay = 0;
      this.absent.add(snake);
    }
    this.boosters.clear();
  }

  reseed(seed: u32): void {
    const start = streamStart(seed, Stream.Rivals);
    for (let snake = this.first; snake != this.end; snake = snake.next) {
      snake.randomState = mix(start + snake.number);
    }
  }

  /** Lays a new snake from its tail, in place of any food there. */
  place(snake: Contender, tail: Point, way: Way): void {
    const start = this.field.grid.addressOf(tail);
    for (let cell = 0, address = start; cell < START_LENGTH; cell++) {
      if (cellAt(address) == Cell.Food) this.field.foodCount--;
      address = beside(address, way);
    }
    snake.spawn(start, way, START_LENGTH);
  }

  /** Draws a place from the snake's own stream, and leaves it in `drawnTail` and `drawnWay`. */
  drawPlace(snake: Contender): void {
    const size = this.field.size;
    const luck = snake.draw();
    const x = <i32>(((luck >> 40) * size) >> 24);
    this.drawnTail = pointAt(x, <i32>((((luck >> 16) & 0xffffff) * size) >> 24));
    this.drawnWay = (<i32>luck) & BodyBits.WayMask;
  }

  /** Whether the place drawn is free for a snake, with `runway` cells before it. */
  hasRoom(runway: i32): bool {
    let address = this.field.grid.addressOf(this.drawnTail);
    for (let cell = 0; cell < START_LENGTH + runway; cell++) {
      if (cellAt(address) != Cell.Free) return false;
      address = beside(address, this.drawnWay);
    }
    return true;
  }

  /** Brings a snake to the place drawn. */
  admit(snake: Contender): void {
    this.place(snake, this.drawnTail, this.drawnWay);
    fold(((<i64>snake.number) << 34) | ((<i64>this.drawnWay) << 32) | this.drawnTail);
  }

  /** Turns a snake whose head did not move into food, on every second cell from the head. */
  bury(snake: Contender): void {
    let address = snake.tail;
    // Its length still counts the cell that the head did not take.
    for (let fromHead = <i32>snake.length - 2; fromHead >= 0; fromHead--) {
      // The winner of a swap is where the head was.
      if (isHead(cellAt(address))) break;
      const next = headwards(address);
      store<u8>(address, fromHead & 1 ? Cell.Free : Cell.Remains);
      this.field.foodCount += ~fromHead & 1;
      address = next;
    }
    this.dismiss(snake);
  }

  /** Takes a living snake off the field, and leaves nothing of it. */
  remove(snake: Contender): void {
    for (let left = <i32>snake.length, address = snake.tail; left > 0; left--) {
      const next = headwards(address);
      store<u8>(address, Cell.Free);
      address = next;
    }
    this.dismiss(snake);
  }

  private dismiss(snake: Contender): void {
    snake.length = snake.pace = 0;
    snake.wait = this.isSeated(snake) ? SEAT_RETURN_STEPS : RIVAL_RETURN_STEPS;
    this.absent.add(snake);
  }
}
