// Portals come and go in pairs.

import { FLOOR } from "../../../engine/binding/tiles/symbols.ts";
import type { Draft } from "./draft.ts";
import { codeOf, countCells, findCells, type Grid } from "./grid.ts";
import { dot } from "./shapes.ts";

export const PORTALS = "123456789";

export const isPortal = (symbol: string): boolean => PORTALS.includes(symbol);

/** The portal that lacks an end, or else the first that is not in use. */
export function nextPortal(draft: Draft): string | undefined {
  const withEnds = (ends: number): string | undefined =>
    [...PORTALS].find((digit) => draft.count(digit) === ends);
  return withEnds(1) ?? withEnds(0);
}

/** Erases the other end of each pair of which one end has been painted over. */
export function eraseOtherEnds(draft: Draft): void {
  for (const digit of draft.paintedOver(PORTALS)) {
    const ends = findCells(draft.grid, digit, 2);
    if (draft.count(digit) === 2 && ends.length === 1) draft.paint(dot(ends[0]), FLOOR);
  }
}

/** The same for a grid that is the draft's, cropped. */
export function eraseCroppedPairs(draft: Draft, cropped: Grid): void {
  const counts = countCells(cropped);
  for (const digit of PORTALS) {
    if (draft.count(digit) !== 2 || counts[codeOf(digit)] !== 1) continue;
    cropped.cells[cropped.cells.indexOf(codeOf(digit))] = codeOf(FLOOR);
  }
}
