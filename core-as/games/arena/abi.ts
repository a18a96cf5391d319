export enum ArenaOption {
  Size = 2,
  Rivals = 9,
}

export enum ArenaFigure {
  /** 1 plus the number of snakes that are longer than the player. */
  Rank,
  /** Living snakes, the player among them. */
  Alive,
  /** Rivals that died on the player. */
  Felled,
  /** What the rank added to the score at the end. */
  Bonus,
  /** The address of the ten longest snakes' `Profile`s, longest first. */
  Leaders,
  LeaderCount,
  /** The address of the heads, each as `y << 16 | x`, of boosting snakes that may be on screen. */
  Boosters,
  BoosterCount,
  /** The player's `Pace` in the last step. */
  Pace,
}

/** What the page is told of a leader, in 32-bit fields. */
export enum Profile {
  /** The player's is 0. */
  Number,
  Skin,
  Length,
  /** As `y << 16 | x`. */
  Head,
  Count,
}
