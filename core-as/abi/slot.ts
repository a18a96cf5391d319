/** The block of 64-bit slots from which the binding reads a game's state. */
export enum Slot {
  Step,
  Score,
  Status,
  Cause,
  IntervalMs,
  Hash,
  /** Events since the game was opened. Event `n` is in place `n % Capacity.Events` of the ring. */
  EventCount,
  /** In games against a clock. */
  StepsLeft,

  // Snake games. Positions and sizes are in cells.
  Width,
  Height,
  Wraps,
  /** The side of a cell in the units of the rules. */
  CellUnits,
  /** The address of cell (0, 0). */
  Cells,
  StripBytes,
  HeadX,
  HeadY,
  TailX,
  TailY,
  Length,
  Heading,
  /** The `Way` in which the tail last moved, or -1 if it stayed. */
  TailWay,

  /** The first of a game's own slots, which its file in this folder names. */
  Own,
}
