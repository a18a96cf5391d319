import { claim, Table } from "../kernel/memory";
import { blocks, cellAt } from "./cells";
import { Contender } from "./contender";

const ENCOUNTER_BYTES = 12;
const BUCKET_BITS = 12;

/** A head that waits to enter a cell which is not simply free. */
@unmanaged
@final
export class Encounter {
  snake: Contender;
  sameBucket: Encounter | null;
  survives: bool;

  /** The cell that it wants, until the snake moves. */
  @inline get target(): usize {
    return this.snake.ahead;
  }


  @inline get next(): Encounter {
    return changetype<Encounter>(changetype<usize>(this) + ENCOUNTER_BYTES);
  }
}

/** The encounters of one move: a list, and a hash table that finds them by their targets. */
@final
export class Encounters {
  readonly first: Encounter;
  end: Encounter;
  private readonly buckets: Table<usize> = new Table<usize>(1 << BUCKET_BITS);

  constructor(capacity: i32) {
    const first = changetype<Encounter>(claim(capacity * ENCOUNTER_BYTES));
    this.first = first;
    this.end = first;
  }

  /** Makes an encounter of the list known by its target. */
  index(encounter: Encounter): void {
    encounter.sameBucket = this.bucketOf(encounter.target);
    this.buckets[placeOf(encounter.target)] = changetype<usize>(encounter);
  }

  add(snake: Contender): void {
    const encounter = this.end;
    encounter.snake = snake;
    this.end = encounter.next;
    this.index(encounter);
  }


  @inline isTarget(address: usize): bool {
    let other = this.bucketOf(address);
    while (other && other.target != address) other = other.sameBucket;
    return other != null;
  }

  /** Whether `snake` wants the same cell. */
  meets(encounter: Encounter, snake: Contender): bool {
    let other = this.bucketOf(encounter.target);
    while (other && other.snake != snake) other = other.sameBucket;
    return other != null && other.target == encounter.target;
  }

  /** The longest of the other snakes that want the same cell. */
  longestRival(encounter: Encounter): Contender | null {
    let longest: Contender | null = null;
    let other = this.bucketOf(encounter.target);
    while (other) {
      const snake = other.snake;
      const meets = other != encounter && other.target == encounter.target;
      if (meets && (!longest || snake.lengthBeforeMove > longest.lengthBeforeMove)) longest = snake;
      other = other.sameBucket;
    }
    return longest;
  }

  /** Whether the snake lives. It reads the board as the tails left it, so order cannot matter. */
  judge(encounter: Encounter): bool {
    const snake = encounter.snake;
    const target = encounter.target;
    const length = snake.lengthBeforeMove;
    let other = this.bucketOf(target);
    while (other) {
      const meets = other != encounter && other.target == target;
      if (meets && other.snake.lengthBeforeMove >= length) return false;
      other = other.sameBucket;
    }
    if (!blocks(cellAt(target))) return true;
    other = this.bucketOf(snake.head);
    while (other) {
      const swaps = other.target == snake.head && other.snake.head == target;
      if (swaps) return length > other.snake.lengthBeforeMove;
      other = other.sameBucket;
    }
    return false;
  }

  /** Forgets the targets, which must be done before any snake moves on. The list stays. */
  clearIndex(): void {
    for (let each = this.first; each != this.end; each = each.next) {
      this.buckets[placeOf(each.target)] = 0;
    }
  }


  @inline private bucketOf(address: usize): Encounter | null {
    return changetype<Encounter | null>(this.buckets[placeOf(address)]);
  }
}

// @ts-ignore: decorator
@inline
function placeOf(address: usize): i32 {
  return (<u32>address * 0x9e3779b1) >> (32 - BUCKET_BITS);
}
