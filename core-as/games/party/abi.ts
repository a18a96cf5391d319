export enum PartyOption {
  Size,
  Players,
  Rivals,
  Seconds,
  IntervalMs,
}

export enum PartyFigure {
  /** Living snakes, the rivals among them. */
  Alive,
}

/** These follow the `CrowdQuestion`s. Each is about the seat given as x. */
export enum PartyQuestion {
  /** 1 plus the number of seats with a higher score. */
  RankOf = 4,
  /** 1 if it has been left, and not taken again. */
  IsEmpty,
  /** The steps that its dead snake has still to wait. */
  WaitOf,
}
