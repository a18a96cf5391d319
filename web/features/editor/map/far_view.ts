// The map from so far that a tile is only a colour. It is worked out pixel by pixel.

import { FLOOR } from "../../../engine/binding/tiles/symbols.ts";
import { type Area, codeOf, type Grid } from "../model/grid.ts";
import type { Sight } from "./camera.ts";

/** Where cells share a pixel it shows the one that matters most, so no thin wall or food is lost. */
const RANKS = new Uint8Array(128).fill(2);
RANKS[codeOf(FLOOR)] = 0;
RANKS[codeOf("#")] = 1;

/** For each of `count` pixels from `first`, and one more, the first cell that it shows. */
function cellsAlong(first: number, count: number, cell: number, cells: number): Int32Array {
  const found = new Int32Array(count + 1);
  for (let at = 0; at <= count; at++) found[at] = Math.min(cells, (first + at) / cell);
  return found;
}

/** `pixels` must lie on the map. `colours` has a pixel for each code. */
export function farView(
  { width, height, cells }: Grid,
  { left, top, cell }: Pick<Sight, "left" | "top" | "cell">,
  pixels: Area,
  colours: Uint32Array,
): Uint32Array<ArrayBuffer> {
  const columns = cellsAlong(pixels.x - left, pixels.width, cell, width);
  const rows = cellsAlong(pixels.y - top, pixels.height, cell, height);
  const image = new Uint32Array(pixels.width * pixels.height);
  for (let y = 0, at = 0; y < pixels.height; y++, at += pixels.width) {
    if (y > 0 && rows[y] === rows[y - 1]) {
      image.copyWithin(at, at - pixels.width, at);
      continue;
    }
    for (let x = 0; x < pixels.width; x++) {
      let shown = cells[rows[y] * width + columns[x]];
      for (let row = rows[y]; cell < 1 && row < rows[y + 1]; row++) {
        for (let column = columns[x]; column < columns[x + 1]; column++) {
          const code = cells[row * width + column];
          if (RANKS[code] > RANKS[shown]) shown = code;
        }
      }
      image[at + x] = colours[shown];
    }
  }
  return image;
}

export function putPixels(
  context: CanvasRenderingContext2D,
  image: Uint32Array<ArrayBuffer>,
  { x, y, width }: Area,
): void {
  context.putImageData(new ImageData(new Uint8ClampedArray(image.buffer), width), x, y);
}
