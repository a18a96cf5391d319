export enum TrialOption {
  Level,
}

/** A level reaches the core as these 32-bit fields, and then a `Cell` for each cell, row by row. */
export enum LevelField {
  Width,
  Height,
  StartX,
  StartY,
  Heading,
  Length,
  Growth,
  IntervalMs,
  LimitMs,
  Beat,
  Twists,
  Foods,
  Count,
}

/** These follow the `TileFigure`s. */
export enum TrialFigure {
  TimeMs = 10,
  LimitMs,
  /** `TimeMs` when food was last eaten, or 0. */
  LastFoodMs,
}
