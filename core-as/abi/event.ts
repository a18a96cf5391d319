/** What a step reports for effects and sound. An event's value is the change in score. */
export enum EventKind {
  Ate,
  AteBomb,
  AtePrize,
  PrizeAppeared,
  /** The snake turned away from a cell that would have ended the game. */
  NearMiss,
  /** A food moved on before it was eaten. */
  Missed,
  /** A level was cleared or a beacon reached. */
  Goal,
  /** A rival died on the player. */
  Felled,
  /** Thrust met an empty tank. */
  TankEmpty,
  Lost,
  Won,
}
