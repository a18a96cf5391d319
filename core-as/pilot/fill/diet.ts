import { Cell } from "../../abi/cell";
import { Grid } from "../../kernel/grid";
import { Point } from "../../kernel/point";

/** Where a route may end: by default, on any food. */
export class Diet {
  protected wanted: Cell = Cell.Food;

  constructor(private readonly grid: Grid) {}

  /** Decides what the next route is for. */
  choose(): void {}

  isMeal(cell: Point): bool {
    return this.grid.at(cell) == this.wanted;
  }
}
