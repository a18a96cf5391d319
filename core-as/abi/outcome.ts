/** The numbers are part of every hash, and must not change. */
export enum Status {
  Running,
  Lost,
  Won,
}

/** Why a game was lost. */
export enum Cause {
  None,
  Wall,
  Self,
  Score,
  Crash,
  Time,
  Rival,
}
