/** What `observe` gives for a cell. A `Cell` after `Food` is its own number plus `Offset`, but remains are food. */
export enum CellCode {
  Free,
  Wall,
  Food,
  OwnHead,
  OwnBody,
  OtherHead,
  OtherBody,
  Offset = 4,
  /** A segment that the head can cross. Its number is free because every moulted wall has the code before it. */
  Gap = 44,
  /** Hidden by the dark. */
  Unseen,
}
