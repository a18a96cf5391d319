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
  /** Another snake died on the seat's. Its number stands in place of a colour. */
  Felled,
  /** Thrust met an empty tank. */
  TankEmpty,
  Lost,
  Won,
  /** In a game that goes on, a seat's snake died. The value is the `Cause`. */
  Died,
  /** It came to the board again. */
  Returned,
  TookKey,
  TookPill,
  AtePoison,
  PushedCrate,
  /** The head came out of a portal. */
  Jumped,
  /** A wall, a crate's food or the exit appeared or opened. The value is the `Cell` that is there now. */
  Changed,
}
