import { START } from "../../../engine/binding/tiles/symbols.ts";

/** About the device pixels of a thumbnail, which drawing more cells would not sharpen. */
const MOST_CELLS = { width: 128, height: 96 };

/** A whole level in few cells: a large one is sampled, and always keeps its start. */
export function sketchOf(rows: readonly string[]): string[][] {
  const [width, height] = [rows[0].length, rows.length];
  const stride = Math.ceil(Math.max(width / MOST_CELLS.width, height / MOST_CELLS.height));
  const sampled = <Item>(side: number, itemAt: (place: number) => Item): Item[] =>
    Array.from({ length: Math.ceil(side / stride) }, (_, place) => itemAt(place * stride));
  const sketch = sampled(height, (y) => sampled(width, (x) => rows[y][x]));
  const startY = rows.findIndex((row) => row.includes(START));
  sketch[Math.floor(startY / stride)][Math.floor(rows[startY].indexOf(START) / stride)] = START;
  return sketch;
}
