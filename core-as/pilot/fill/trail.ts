import { Grid } from "../../kernel/grid";
import { Point } from "../../kernel/point";
import { Snake } from "../../snake/snake";
import { CellMap } from "./cell_map";
import { Lanes } from "./lanes";
import { SpareCorner } from "./spare_corner";

/**
 * The snake as the time, in steps, at which its head last entered each cell. The tail follows by itself:
 * until the next meal, a cell is body for `length` steps after that. So any later moment can be asked about.
 */
@final
export class Trail {
  head: Point = 0;
  length: i32 = 0;
  now: i32 = 0;
  /** When the head was last on the rim. */
  rimTime: i32 = 0;
  readonly entryTimes: CellMap<i32>;
  private gap: i32 = 0;

  constructor(
    private readonly grid: Grid,
    private readonly snake: Snake,
    private readonly lanes: Lanes,
    private readonly corner: SpareCorner,
  ) {
    this.entryTimes = new CellMap<i32>(grid);
  }

  /** Reads the real body, from tail to head. */
  retrace(): void {
    this.entryTimes.clear();
    this.rimTime = 0;
    // Starting late makes time 0, which the untouched cells hold, long ago.
    this.now = 4 * this.grid.cellCount;
    let cell = this.snake.tail;
    this.enter(this.corner.onLanes(cell));
    while (cell != this.snake.head) {
      cell = this.snake.next(cell);
      this.enter(this.corner.onLanes(cell));
    }
    this.measure();
  }

  /** Catches up with the real length after a meal. */
  measure(): void {
    this.length = this.snake.length;
    this.gap = i32(this.corner.needsGap);
  }


  @inline enter(cell: Point): void {
    this.head = cell;
    this.entryTimes.set(cell, ++this.now);
    if (this.lanes.isOnRim(cell)) this.rimTime = this.now;
  }

  /** For how many steps from `time` on the cell is still body; not positive if it is free by then. */
  @inline stepsHeld(cell: Point, time: i32): i32 {
    return this.entryTimes.get(cell) + this.length - time;
  }

  /** Whether a plan may put the head on the cell at that time. */
  @inline isOpen(cell: Point, time: i32): bool {
    return this.stepsHeld(cell, time) + this.gap <= 0;
  }
}
