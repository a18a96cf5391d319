// What Trials and Remix share.

/** Flags. */
export enum Twist {
  Wrap = 1 << 0,
  Bricks = 1 << 1,
  Portals = 1 << 2,
  Flip = 1 << 3,
  Wings = 1 << 4,
  Poison = 1 << 5,
  Locks = 1 << 6,
  Crates = 1 << 7,
  Holes = 1 << 8,
  Moult = 1 << 9,
  Mirror = 1 << 10,
  Dark = 1 << 11,
  Calm = 1 << 12,
}

export enum TileRule {
  Portals = 9,
  Keys = 3,
  PillCells = 3,
  /** The meals for which a moult's walls stand. */
  MoultMeals = 3,
  /** The steps for which poison swaps the controls. */
  DizzySteps = 24,
  /** In the dark, the square of the distance to which a head gives light, and a food. */
  HeadLightSquared = 17,
  FoodLightSquared = 2,
}

/**
 * A snake can jump and cross itself here, so it is a list of segments, and the grid holds only tiles.
 * A segment is `y << 16 | x`, with the `Way` in which the snake left the cell.
 */
export enum Segment {
  CoordinateMask = 0x3ff,
  WayShift = 26,
  /** A flag: the head can cross it. */
  Gap = 1 << 28,
}

export enum TileFigure {
  Twists,
  Meals,
  /** The address of the mirrored snake's segments. It is as long as the player's. */
  TwinSegments,
  /** A bit for each key that has been taken. */
  Keys,
  /** 1 while each gate is the other of what the grid holds. */
  GatesChanged,
  /** 1 if the snake did not move in the last step, but waited at an obstacle. */
  Waited,
  DizzySteps,
  /** In a level, the food that keeps the exits shut. */
  FoodLeft,
  /** In a level, the steps between the gates' changes, and those that are left until the next. */
  Beat,
  BeatStepsLeft,
  /** The first of a game's own figures. */
  Count,
}

export enum TileQuestion {
  /** The `Cell` as it acts now: an opened door is free, and a gate is as the beat has left it. */
  TileAt,
  /** 1 unless the dark hides the cell. */
  IsLit,
  /** The meals for which the wall that a moult left on the cell will stand. */
  MealsLeft,
}
