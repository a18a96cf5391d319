/** The cells along a side of each minimap: as much of its world as a player, and so the pilot, can see. */
export enum MinimapSpan {
  Arena = 128,
  Expanse = 256,
}
