// The slots that every snake game fills.

import { Way } from "../abi/input";
import { SeatSlot, Slot } from "../abi/slot";
import { Grid } from "../kernel/grid";
import { Point, xOf, yOf } from "../kernel/point";
import { publish, publishOfSeat } from "../kernel/shared";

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

/** All of a seat's snake but its head. */
export function publishBody(seat: i32, tail: Point, length: i32, heading: Way, tailWay: Way): void {
  publishOfSeat(seat, SeatSlot.TailX, xOf(tail));
  publishOfSeat(seat, SeatSlot.TailY, yOf(tail));
  publishOfSeat(seat, SeatSlot.Length, length);
  publishOfSeat(seat, SeatSlot.Heading, heading);
  publishOfSeat(seat, SeatSlot.TailWay, tailWay);
}
