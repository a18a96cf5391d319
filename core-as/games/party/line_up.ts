import { Way } from "../../abi/input";
import { START_LENGTH } from "../../crowd/contender";
import { Roster } from "../../crowd/roster";
import { fold } from "../../kernel/hash";
import { Table } from "../../kernel/memory";
import { pointAt } from "../../kernel/point";
import { Random, Stream } from "../../kernel/random";

/** A snake, and as many free cells before it. */
const LEAST_PLOT_WIDTH = 2 * START_LENGTH;

/** The start: the board is cut into even plots, and the snakes draw lots for them. */
@final
export class LineUp {
  private readonly random: Random = new Random();
  /** The snakes' numbers, in the order of the plots. */
  private readonly order: Table<u16>;

  constructor(
    private readonly size: i32,
    private readonly roster: Roster,
  ) {
    this.order = new Table<u16>(roster.count);
  }

  drawLots(seed: u32): void {
    const order = this.order;
    this.random.restart(seed, Stream.Terrain);
    for (let number = 0; number < order.length; number++) {
      const place = this.random.below(number + 1);
      order[number] = order[place];
      order[place] = <u16>number;
    }
  }

  /** Rows face right and left in turn, so that two snakes start as each other's image. */
  placeAll(): void {
    const count = this.order.length;
    const last = this.size - 1;
    let columns = 1;
    while ((columns + 1) * (columns + 1) <= count) columns++;
    columns = min(columns, this.size / LEAST_PLOT_WIDTH);
    const rows = (count + columns - 1) / columns;
    const margin = (this.size / columns - LEAST_PLOT_WIDTH) / 4;
    for (let plot = 0; plot < count; plot++) {
      const row = plot / columns;
      const x = ((plot % columns) * this.size) / columns + margin;
      const y =
        2 * row < rows ? this.middleOf(row, rows) : last - this.middleOf(rows - 1 - row, rows);
      const snake = this.roster.first.later(this.order[plot]);
      if (row & 1) this.roster.place(snake, pointAt(last - x, y), Way.Left);
      else this.roster.place(snake, pointAt(x, y), Way.Right);
      fold(snake.number);
    }
  }

  private middleOf(row: i32, rows: i32): i32 {
    return ((2 * row + 1) * this.size) / (2 * rows);
  }
}
