/** The areas of memory that the core and the binding share. */
export enum Area {
  Options,
  Slots,
  Inputs,
  Items,
  Events,
}

export enum Capacity {
  /** A game's `abi.ts` gives each of its options a place. The places are part of its hashes. */
  Options = 16,
  Slots = 64,
  /** Inputs in one call: one for each seat, step after step. */
  Inputs = 4096,
  Items = 1024,
  /** A power of two. */
  Events = 256,
}

/** Items and events are both records of these 32-bit fields. */
export enum Field {
  Kind,
  X,
  Y,
  Value,
  /** 0xRRGGBB, where the rules give one. */
  Colour,
  /** The seat to which an event happened. */
  Seat,
  Count,
}

/** What making a world reports, from 0 up to this. */
export enum Progress {
  Done = 1000,
}
