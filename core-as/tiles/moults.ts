import { Cell } from "../abi/cell";
import { TileRule } from "../abi/tiles";
import { setUndoably } from "../kernel/journal";
import { Table } from "../kernel/memory";
import { Point } from "../kernel/point";
import { Floor } from "./floor";
import { Snakes } from "./snakes";

/** The walls that the last few meals left. Each meal's are a batch, with a `Cell` of its own. */
@final
export class Moults {
  private readonly batchSize: i32;
  private readonly points: Table<Point>;
  private readonly counts: Table<i32> = new Table<i32>(TileRule.MoultMeals);
  private next: i32 = 0;

  constructor(
    private readonly floor: Floor,
    private readonly snakes: Snakes,
  ) {
    const batchSize = snakes.count * snakes.own.mostLength;
    this.batchSize = batchSize;
    this.points = new Table<Point>(TileRule.MoultMeals * batchSize);
  }

  /** For when the floor has been cleared. */
  forget(): void {
    this.counts.clear();
    this.next = 0;
  }

  /** The oldest batch crumbles, and the plain floor under each solid segment takes its place. */
  moult(): void {
    const batch = this.next;
    this.next = (batch + 1) % TileRule.MoultMeals;
    this.crumble(batch);
    for (let number = 0; number < this.snakes.count; number++) {
      const chain = this.snakes.at(number);
      for (let index = 0; index < chain.length; index++) {
        const point = chain.pointAt(index);
        const tile = this.floor.tileAt(point);
        if (chain.isGap(index) || (tile != Cell.Free && tile < Cell.Moulted)) continue;
        this.floor.grid.put(point, Cell.Moulted + batch);
        setUndoably(this.points, batch * this.batchSize + this.counts[batch], point);
        setUndoably(this.counts, batch, this.counts[batch] + 1);
      }
    }
  }

  mealsLeft(tile: Cell): i32 {
    return ((tile - Cell.Moulted - this.next + TileRule.MoultMeals) % TileRule.MoultMeals) + 1;
  }

  crumbleAll(): void {
    for (let batch = 0; batch < TileRule.MoultMeals; batch++) this.crumble(batch);
  }

  /** A cell that a later meal moulted on again stands as long as that meal's. */
  private crumble(batch: i32): void {
    const grid = this.floor.grid;
    for (let index = 0; index < this.counts[batch]; index++) {
      const point = this.points[batch * this.batchSize + index];
      if (grid.at(point) == Cell.Moulted + batch) grid.put(point, Cell.Free);
    }
    setUndoably(this.counts, batch, 0);
  }
}
