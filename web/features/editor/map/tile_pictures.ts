import type { Palette } from "../../../draw/palette.ts";
import { drawTile, START_TILE, tileColour, type TileDetails } from "../../../draw/tiles/mod.ts";
import { cellOf, FLOOR, MAP_SYMBOLS, START } from "../../../engine/binding/tiles/symbols.ts";
import { codeOf } from "../model/grid.ts";

function canvasOf(side: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width: side, height: side });
}

/** A tile as it looks in play. */
export function pictureOf(
  symbol: string,
  side: number,
  palette: Palette,
  details?: TileDetails,
): HTMLCanvasElement {
  const context = canvasOf(side).getContext("2d")!;
  context.setTransform(side, 0, 0, side, side / 2, side / 2);
  const still = { timeMs: 0, glide: 1, round: 0, calm: true, pixelRatio: 1 };
  const cell = symbol === START ? START_TILE : cellOf(symbol);
  drawTile({ ...still, context, palette, width: side, height: side }, cell, details);
  return context.canvas;
}

/** A pixel for each tile's code. */
export function tileColours(palette: Palette): Uint32Array {
  const context = canvasOf(128).getContext("2d", { willReadFrequently: true })!;
  for (const symbol of MAP_SYMBOLS) {
    context.fillStyle = symbol === START ? palette.snakeHead : tileColour(palette, cellOf(symbol));
    context.fillRect(codeOf(symbol), 0, 1, 1);
  }
  return new Uint32Array(context.getImageData(0, 0, 128, 1).data.buffer);
}

/** Tiles at one size, each drawn when it is first wanted. */
export class TilePictures {
  readonly #pictures = new Map<number, HTMLCanvasElement>();
  /** Chequered, from the origin. */
  readonly floor: CanvasPattern;

  constructor(private readonly palette: Palette, readonly side: number) {
    const context = canvasOf(2 * side).getContext("2d")!;
    for (const [x, y] of [[0, 0], [0, 1], [1, 0], [1, 1]]) {
      context.drawImage(this.of(codeOf(FLOOR), x ^ y, 0), x * side, y * side);
    }
    this.floor = context.createPattern(context.canvas, "repeat")!;
  }

  /** `square` is 0 or 1, of the chequer. `pose` is a wall's open sides, or the start's way. */
  of(code: number, square: number, pose: number): HTMLCanvasElement {
    const key = pose << 8 | square << 7 | code;
    let picture = this.#pictures.get(key);
    if (!picture) {
      const details = { x: square, openSides: pose, way: pose };
      picture = pictureOf(String.fromCharCode(code), this.side, this.palette, details);
      this.#pictures.set(key, picture);
    }
    return picture;
  }
}
