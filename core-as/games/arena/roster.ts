import { BodyBits, Cell } from "../../abi/cell";
import { Way } from "../../abi/input";
import { fold } from "../../kernel/hash";
import { claim } from "../../kernel/memory";
import { apart, Point, pointAt, stepX, stepY } from "../../kernel/point";
import { mix, Stream, streamStart } from "../../kernel/random";
import { Pace } from "./abi";
import { beside, cellAt, headwards, isHead } from "./cells";
import { Contender, CONTENDER_BYTES, START_LENGTH } from "./contender";
import { Field } from "./field";
import { Squad } from "./squad";

/** Rivals take the skins from 1 to this in turn. */
export const RIVAL_SKINS: i32 = BodyBits.SkinMask;
const RETURN_STEPS: u8 = 30;
const PLACES_TRIED = 32;
/** Free cells in front of a snake that appears. */
const RUNWAY = 3;

/** Every snake in order of number, the player first, and how they leave the field and come to it. */
@final
export class Roster {
  readonly player: Contender;
  /** Just past the last rival. */
  readonly end: Contender;
  /** Those that set out to boost in the last step. Some may have died in it. */
  readonly boosters: Squad;
  /** The rivals that are off the field, and those that have only just come to it. */
  private readonly absent: Squad;

  constructor(
    private readonly field: Field,
    readonly count: i32,
  ) {
    const player = changetype<Contender>(claim(count * CONTENDER_BYTES));
    this.player = player;
    this.end = player.later(count);
    this.boosters = new Squad(player, count);
    this.absent = new Squad(player, count);
  }

  /** Leaves every snake off the field, and due to come to it. */
  restart(): void {
    let snake = this.player;
    for (let number = 0; number < this.count; number++, snake = snake.next) {
      const skin = number == 0 ? 0 : 1 + ((number - 1) % RIVAL_SKINS);
      snake.number = <u16>number;
      snake.segment = <u8>(Cell.Body | (skin << BodyBits.SkinShift));
      snake.head = snake.ahead = snake.tail = this.field.grid.origin;
      snake.length = snake.pace = snake.wait = snake.tailWay = 0;
      if (number > 0) this.absent.add(snake);
    }
    this.boosters.clear();
  }

  reseed(seed: u32): void {
    const start = streamStart(seed, Stream.Rivals);
    for (let snake = this.player; snake != this.end; snake = snake.next) {
      snake.randomState = mix(start + snake.number);
    }
  }

  /** Lays the player with its head in the middle, in place of any food there. */
  placePlayer(): void {
    const field = this.field;
    const middle = field.size >> 1;
    const tailX = middle + 1 - START_LENGTH;
    for (let x = tailX; x <= middle; x++) {
      if (cellAt(field.grid.addressAt(x, middle)) == Cell.Food) field.foodCount--;
    }
    this.player.spawn(field.grid.addressAt(tailX, middle), Way.Right, START_LENGTH);
  }

  /** Brings in the rivals that are due, over `distance` from the player if the board is that large. */
  admitRivals(distance: i32): void {
    const player = this.field.pointOf(this.player.head);
    const last = this.field.size - 1;
    const farthest = max(apart(player, 0), apart(player, pointAt(last, last)));
    if (farthest <= distance) distance = farthest >> 1;
    const absent = this.absent;
    for (let snake = absent.first(); snake != absent.end; snake = absent.after(snake)) {
      if (snake.pace != Pace.Dead) absent.remove(snake);
      else if (snake.wait > 0) snake.wait--;
      else this.admit(snake, player, distance);
    }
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
    snake.length = snake.pace = 0;
    snake.wait = RETURN_STEPS;
    this.absent.add(snake);
  }

  /** If none of the places tried has room, the rival stays due. */
  private admit(snake: Contender, player: Point, distance: i32): void {
    for (let tries = 0; tries < PLACES_TRIED; tries++) {
      if (this.tryPlace(snake, player, distance)) return;
    }
  }

  private tryPlace(snake: Contender, player: Point, distance: i32): bool {
    const grid = this.field.grid;
    const luck = snake.draw();
    const x = <i32>(((luck >> 40) * grid.width) >> 24);
    const y = <i32>((((luck >> 16) & 0xffffff) * grid.height) >> 24);
    const way = (<i32>luck) & BodyBits.WayMask;
    const tail = grid.addressAt(x, y);
    for (let ahead = 0, address = tail; ahead < START_LENGTH + RUNWAY; ahead++) {
      if (cellAt(address) != Cell.Free) return false;
      if (apart(pointAt(x + ahead * stepX(way), y + ahead * stepY(way)), player) <= distance) {
        return false;
      }
      address = beside(address, way);
    }
    snake.spawn(tail, way, START_LENGTH);
    fold(((<i64>snake.number) << 34) | ((<i64>way) << 32) | pointAt(x, y));
    return true;
  }
}
