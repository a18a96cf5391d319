import { Cell } from "../abi/cell";
import { fold } from "../kernel/hash";
import { NOWHERE, Point } from "../kernel/point";
import { listItem } from "../kernel/shared";

/** A place for one item, which is either showing or missing. */
@final
export class Item {
  /** In the units of the rules. */
  point: Point = NOWHERE;
  /** A prize's worth, an egg's radius or a food's size. */
  value: i32 = 0;
  colour: i32 = 0;

  constructor(readonly kind: Cell) {}

  get showing(): bool {
    return this.point != NOWHERE;
  }

  show(point: Point, value: i32 = 0, colour: i32 = 0): void {
    this.point = point;
    this.value = value;
    this.colour = colour;
    fold(((<i64>value) << 32) | point);
  }

  hide(): void {
    this.point = NOWHERE;
  }

  list(): void {
    if (this.showing) listItem(this.kind, this.point, this.value, this.colour);
  }
}
