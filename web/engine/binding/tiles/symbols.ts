// The characters of tiles, in a level's text and in a state's view, and the names of twists.

import { Cell } from "../../../../core-as/abi/cell.ts";

/** In the order of `Twist`'s bits. */
export const TWISTS = [
  ...["wrap", "bricks", "portals", "flip", "wings", "poison", "locks"] as const,
  ...["crates", "holes", "moult", "mirror", "dark", "calm"] as const,
];

export type TwistName = (typeof TWISTS)[number];

export const [FLOOR, START, EXIT] = [".", "S", "E"];

/** In the order of the cells from `Cell.Exit` on. */
const LEVEL_TILES = "Exo%=|+-^>v<abcABC123456789";
const REMIX_TILES = "!LQ_###";

/** Each `Cell`'s character. */
export const TILE_SYMBOLS: string = ".#*".padEnd(Cell.Exit) + LEVEL_TILES + REMIX_TILES;

/** What a level's map may hold. A space is floor too. */
export const MAP_SYMBOLS: string = `.#*${START}${LEVEL_TILES}`;

/** The `Cell` of one of those. */
export function cellOf(symbol: string): Cell {
  return symbol === START ? Cell.Free : TILE_SYMBOLS.indexOf(symbol);
}
