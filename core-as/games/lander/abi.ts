export enum LanderOption {
  Fuel = 3,
}

export enum LanderFigure {
  Height,
  /** Positive upwards. */
  Speed,
  Fuel,
  /** 1 if the engine fired in the last step. */
  Firing,
  /** 1 if meeting the ground at this speed is a landing. */
  Safe,
  /** The two parts of a landing's score. */
  FuelPoints,
  SoftnessPoints,
}

/** Figures and probes count in parts, in which the rules are exact. This many make one unit. */
export enum Parts {
  Height = 110,
  Speed = 20,
  Fuel = 2,
}

/** In parts. */
export enum LanderLimit {
  StartHeight = 55660,
  /** A landing is slower than this. */
  CrashSpeed = 40,
}

/** In the units of the rules, as are the positions of events and the head of the seat. */
export enum LanderField {
  Width = 336,
  Height = 568,
  GroundY = 538,
  CraftLeft = 150,
  CraftWidth = 36,
  CraftHeight = 32,
}

/** The guide's questions. The first two suppose an unbroken burn from now on. */
export enum LanderProbe {
  /** The height at which the fall would stop, or 0 if the ground comes first. */
  StopHeight,
  /** The speed at which the craft would meet the ground, or 0 if it stops first. */
  ImpactSpeed,
  /** The steps until the engine should start or, if it is firing, stop. */
  StepsToChange,
}

export enum GuideLimit {
  /** How far the guide looks ahead. It answers this if no change is due sooner. */
  Steps = 150,
}
