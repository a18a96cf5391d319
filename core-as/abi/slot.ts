/** The block of 64-bit slots from which the binding reads what holds for the whole game. */
export enum Slot {
  Step,
  IntervalMs,
  Hash,
  /** Events since the game was opened. Event `n` is in place `n % Capacity.Events` of the ring. */
  EventCount,
  /** In games against a clock. */
  StepsLeft,
  /** The address of the first seat's record. The others follow it. */
  SeatRecords,

  // The two ranges of memory that hold all of the game's state.
  ObjectsStart,
  ObjectsEnd,
  TablesStart,
  TablesEnd,

  // Snake games. Sizes are in cells.
  Width,
  Height,
  Wraps,
  /** The side of a cell in the units of the rules. */
  CellUnits,
  /** The address of cell (0, 0). */
  Cells,
  StripBytes,

  /** The first of a game's own figures, which its `abi.ts` names. */
  Figures,
}

/** The 64-bit slots of one seat's record. */
export enum SeatSlot {
  Score,
  Status,
  Cause,

  // Its snake, in cells. A game without one gives the position of what the player steers.
  HeadX,
  HeadY,
  TailX,
  TailY,
  Length,
  Heading,
  /** The `Way` in which the tail last moved, or -1 if it stayed. */
  TailWay,
  /** The address of a list of its `Segment`s from tail to head, or 0 if its cells point the way. */
  Segments,

  Count,
}
