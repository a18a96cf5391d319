export enum ExpanseOption {
  Size = 2,
  Terrain = 8,
}

export enum ExpanseFigure {
  BeaconsReached,
  FoodsEaten,
  /** The length of the way that the present beacon's time was given for. */
  WayCells,
  /** The steps that were left once that time was added. */
  StepsAtBeacon,
}

/** What a painter may ask of any position. No answer makes a sector. */
export enum ExpanseProbe {
  /** A `Region`. */
  Region,
  /** The `Cell` that the world was made with. */
  Terrain,
}

/** Regions differ only in looks. No two that share a border are of the same kind. */
export enum Region {
  Meadow,
  Desert,
  Heath,
  Lagoon,
  Canyon,
  Tundra,
  Count,
}

/** In the order of the catalog's choices. */
export enum TerrainKind {
  Open,
  Rocks,
  Labyrinth,
}

export enum ExpanseMinimap {
  /** The cells along its side: as much of the world as a player, and so the pilot, can see. */
  Span = 256,
}
