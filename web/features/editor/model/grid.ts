import { FLOOR } from "../../../engine/binding/tiles/symbols.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Area extends Point, Size {}

/** A level's map: the character code of each cell, row by row. */
export interface Grid extends Size {
  readonly cells: Uint8Array;
}

export const codeOf = (symbol: string): number => symbol.charCodeAt(0);

export function blankGrid({ width, height }: Size): Grid {
  return { width, height, cells: new Uint8Array(width * height).fill(codeOf(FLOOR)) };
}

export function gridOf(rows: readonly string[]): Grid {
  const cells = new TextEncoder().encode(rows.join(""));
  return { width: rows[0].length, height: rows.length, cells };
}

export function rowsOf({ width, height, cells }: Grid): string[] {
  const all = new TextDecoder().decode(cells);
  return Array.from({ length: height }, (_, y) => all.slice(y * width, (y + 1) * width));
}

export function contains({ width, height }: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function nearestCell({ width, height }: Size, { x, y }: Point): Point {
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

export function pointAt({ width }: Size, place: number): Point {
  return { x: place % width, y: Math.floor(place / width) };
}

export function symbolAt({ width, cells }: Grid, { x, y }: Point): string {
  return String.fromCharCode(cells[y * width + x]);
}

/** The first cells that hold a symbol. */
export function findCells(grid: Grid, symbol: string, most: number): Point[] {
  const found: Point[] = [];
  for (
    let at = -1;
    found.length < most && (at = grid.cells.indexOf(codeOf(symbol), at + 1)) >= 0;
  ) {
    found.push(pointAt(grid, at));
  }
  return found;
}

/** How many cells hold each code. */
export function countCells({ cells }: Grid): Int32Array {
  const counts = new Int32Array(128);
  for (let place = 0; place < cells.length; place++) counts[cells[place]]++;
  return counts;
}

/** Cropped, or filled out with floor. `anchor` is what stays in place: 0, ½ or 1 along each side. */
export function resized(grid: Grid, size: Size, anchor: Point): Grid {
  const result = blankGrid(size);
  const dx = Math.trunc((size.width - grid.width) * anchor.x);
  const dy = Math.trunc((size.height - grid.height) * anchor.y);
  const [left, right] = [Math.max(0, -dx), Math.min(grid.width, size.width - dx)];
  for (let y = Math.max(0, -dy); y < Math.min(grid.height, size.height - dy); y++) {
    const row = grid.cells.subarray(y * grid.width + left, y * grid.width + right);
    result.cells.set(row, (y + dy) * size.width + left + dx);
  }
  return result;
}
