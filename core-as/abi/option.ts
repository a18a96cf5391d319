/** Where the binding leaves each option before it opens a game. */
export enum Option {
  Level,
  Walls,
  Size,
  Fuel,
  Width,
  Height,
  Foods,
  IntervalMs,
  Terrain,
  Rivals,
  Count,
}
