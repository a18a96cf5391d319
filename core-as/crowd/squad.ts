import { Table } from "../kernel/memory";
import { Contender } from "./contender";

const WORD_SHIFT = 6;

/** Some of the snakes, as a bit for each. A rule about a few then need not visit them all. */
@final
export class Squad {
  /** What follows the last member. */
  readonly end: Contender;
  private readonly words: Table<u64>;

  constructor(
    private readonly base: Contender,
    count: i32,
  ) {
    this.end = base.later(count);
    // With room for the number after the last, where a search may start.
    this.words = new Table<u64>((count >> WORD_SHIFT) + 1);
  }

  clear(): void {
    this.words.clear();
  }


  @inline add(snake: Contender): void {
    this.words[(<i32>snake.number) >> WORD_SHIFT] |= (<u64>1) << snake.number;
  }

  remove(snake: Contender): void {
    this.words[(<i32>snake.number) >> WORD_SHIFT] &= ~((<u64>1) << snake.number);
  }

  has(snake: Contender): bool {
    return ((this.words[(<i32>snake.number) >> WORD_SHIFT] >> snake.number) & 1) != 0;
  }

  first(): Contender {
    return this.from(0);
  }

  /** The next member in order of number. */
  after(snake: Contender): Contender {
    return this.from(<i32>snake.number + 1);
  }

  private from(number: i32): Contender {
    const words = this.words;
    let index = number >> WORD_SHIFT;
    let members = words[index] & (u64.MAX_VALUE << number);
    while (members == 0) {
      if (++index == words.length) return this.end;
      members = words[index];
    }
    return this.base.later((index << WORD_SHIFT) + <i32>ctz(members));
  }
}
