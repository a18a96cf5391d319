// Changes to the whole of a draft.

import type { Level } from "../../../engine/binding/tiles/level.ts";
import type { Draft } from "./draft.ts";
import { gridOf, type Point, resized, type Size } from "./grid.ts";
import { type Flip, flippedGrid, flippedHeading } from "./mirrors.ts";
import { eraseCroppedPairs } from "./portals.ts";

export function resizeMap(draft: Draft, size: Size, anchor: Point): void {
  if (size.width === draft.grid.width && size.height === draft.grid.height) return;
  draft.dropPaint();
  const grid = resized(draft.grid, size, anchor);
  eraseCroppedPairs(draft, grid);
  draft.replace({ grid });
}

/** Arrows and the heading turn with the map, so the level plays as its mirror image. */
export function flipMap(draft: Draft, flip: Flip): void {
  draft.dropPaint();
  const header = { ...draft.header, heading: flippedHeading(draft.header.heading, flip) };
  draft.replace({ header, grid: flippedGrid(draft.grid, flip) });
}

export function replaceLevel(draft: Draft, { rows, ...header }: Level): void {
  draft.replace({ header, grid: gridOf(rows) });
}
