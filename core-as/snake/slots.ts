// The slots that every snake game fills.

import { Way } from "../abi/input";
import { Slot } from "../abi/slot";
import { Grid } from "../kernel/grid";
import { Point, xOf, yOf } from "../kernel/point";
import { publish } from "../kernel/shared";

/** What `Slot.TailWay` holds after a step in which the tail did not move. */
export const TAIL_STAYED: i8 = -1;

export function publishBoard(grid: Grid, cellUnits: i32): void {
  publish(Slot.Width, grid.width);
  publish(Slot.Height, grid.height);
  publish(Slot.Wraps, <i64>grid.wraps);
  publish(Slot.CellUnits, cellUnits);
  publish(Slot.Cells, grid.origin);
  publish(Slot.StripBytes, grid.stripBytes);
}

export function publishSnake(
  head: Point,
  tail: Point,
  length: i32,
  heading: Way,
  tailWay: Way,
): void {
  publish(Slot.HeadX, xOf(head));
  publish(Slot.HeadY, yOf(head));
  publish(Slot.TailX, xOf(tail));
  publish(Slot.TailY, yOf(tail));
  publish(Slot.Length, length);
  publish(Slot.Heading, heading);
  publish(Slot.TailWay, tailWay);
}
