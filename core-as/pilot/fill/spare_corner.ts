import { Way } from "../../abi/input";
import { Grid } from "../../kernel/grid";
import { NOWHERE, Point, pointAt } from "../../kernel/point";
import { Snake } from "../../snake/snake";
import { hasSpareCell } from "./board";
import { Diet } from "./diet";

/**
 * The corner that the lanes miss on an odd × odd board. Going through it is as good as going through its
 * diagonal twin, so plans know only the twin, and the choice is made on arriving at the fork:
 *
 *     twin ← fork
 *      ↓      ↓
 *     join ← corner
 */
@final
export class SpareCorner {
  private corner: Point = NOWHERE;
  private twin: Point = NOWHERE;
  private fork: Point = NOWHERE;

  constructor(
    private readonly grid: Grid,
    private readonly snake: Snake,
    private readonly diet: Diet,
  ) {
    if (hasSpareCell(grid)) {
      this.corner = pointAt(grid.width - 1, grid.height - 1);
      this.twin = pointAt(grid.width - 2, grid.height - 2);
      this.fork = pointAt(grid.width - 1, grid.height - 2);
    }
  }

  /** The cell that stands for this one in plans. */
  @inline onLanes(cell: Point): Point {
    return cell == this.corner ? this.twin : cell;
  }

  /** Whether a plan finds food on this cell. */
  @inline hasFood(cell: Point): bool {
    return this.diet.isMeal(cell) || (cell == this.twin && this.diet.isMeal(this.corner));
  }

  /**
   * Eating on one twin while the tail is on the other leaves the join blocked. That is fatal unless the
   * meal is the last, so until then plans keep a cell between head and tail.
   */
  get needsGap(): bool {
    return hasSpareCell(this.grid) && this.snake.length < this.grid.cellCount - 1;
  }

  /** The way that carries out a planned step from where the head really is. */
  realWay(planned: Way): Way {
    const head = this.snake.head;
    if (head == this.corner && planned == Way.Down) return Way.Left;
    if (head == this.fork && planned == Way.Left && this.prefersCorner()) return Way.Down;
    return planned;
  }

  private prefersCorner(): bool {
    const tail = this.snake.tail;
    if (this.needsGap && this.onLanes(tail) == this.twin) return tail == this.corner;
    return this.diet.isMeal(this.corner);
  }
}
