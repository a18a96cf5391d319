// Painting for Trials, Remix and the editor. They import it from here.

export { drawTile, START_TILE, type TileDetails } from "./art/tile.ts";
export { openSidesOf } from "./art/walls.ts";
export { type Look, tileColour } from "./colours.ts";
export { createTilePainter, showsWhole } from "./tile_painter.ts";
