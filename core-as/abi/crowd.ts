// What the games of many snakes share.

/** The cells that a snake moves in a step. */
export enum Pace {
  Dead,
  Plain,
  Boost,
}

/** A rival's character is its skin, modulo `Count`. */
export enum Character {
  Coward,
  Hunter,
  Grazer,
  Count,
}

/** Snakes are numbered from 0: the seats, and then the rivals. A question about one gives its number as x. */
export enum CrowdQuestion {
  /** The number of the living snake that lies on a cell, or -1. */
  SnakeAt,
  LengthOf,
  PaceOf,
  /** The steps for which its tail is still to stay where it is. */
  GrowthOf,
  /** The first of a game's own questions. */
  Count,
}

export enum CrowdMinimap {
  /** The cells along its side: as much of the world as a player, and so the pilot, can see. */
  Span = 128,
}
