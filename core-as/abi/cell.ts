/** The byte of a grid cell. The members from `Food` to `Beacon` also name the kinds of item. */
export enum Cell {
  Free,
  Wall,
  Food,
  Bomb,
  Prize,
  Egg,
  Beacon,
  /** Food that a dead snake left. It is worth the same as any other. */
  Remains,

  // The tiles of Trials and Remix.
  Exit,
  Pill,
  Crate,
  Crumbling,
  ShutGate,
  OpenGate,
  Fast,
  Slow,
  /** In the order of `Way`. */
  OneWayUp,
  OneWayRight,
  OneWayDown,
  OneWayLeft,
  KeyA,
  KeyB,
  KeyC,
  DoorA,
  DoorB,
  DoorC,
  /** The other eight follow it. */
  Portal1,
  Poison = Portal1 + 9,
  LockedFood,
  CratedFood,
  /** Where a crate of food opens. */
  Mark,
  /** A wall that a moult left. There is one for each meal that such walls last, which follow it. */
  Moulted,

  /** A flag: the other seven bits are laid out as in `BodyBits`. */
  Body = 0x80,
}

/** A body cell holds the `Way` to the next segment headwards, and a skin. Skin 0 is the player's. */
export enum BodyBits {
  WayMask = 3,
  SkinShift = 2,
  SkinMask = 15,
  /** Marks the head of each living snake, in a game of several. */
  Head = 0x40,
}

/**
 * Cells are stored in upright strips, so that a cache line holds a square of 8 × 8 and a snake's
 * surroundings cost one miss whichever way it heads. A cell's offset is
 * `(x >> Shift) * stripBytes + (y << Shift) + (x & Mask)`.
 */
export enum Strip {
  Shift = 3,
  Width = 8,
  Mask = 7,
}
