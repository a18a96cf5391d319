/** A heading, clockwise: `way ^ 2` is its opposite and `way & 1` its axis. */
export enum Way {
  Up,
  Right,
  Down,
  Left,
}

/**
 * What one step takes. Directions and diagonals each run in the order of `Way`.
 * The numbers are part of every hash, and must not change.
 */
export enum Input {
  None,
  Up,
  Right,
  Down,
  Left,
  UpRight,
  DownRight,
  DownLeft,
  UpLeft,
  Thrust,
  /** The seat is empty from now on. */
  Leave,
  /** An empty seat is taken again. */
  Join,
  /** A flag, added to any of the above. */
  Boost = 16,
}
