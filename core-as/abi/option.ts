/**
 * Where the binding leaves each option before it opens a game.
 * Each number is part of the hashes of the games that use it, so new members go just before `Count`.
 */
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
