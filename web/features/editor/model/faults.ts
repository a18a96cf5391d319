import { EXIT, FLOOR, START } from "../../../engine/binding/tiles/symbols.ts";
import type { Draft } from "./draft.ts";
import { findCells, type Point, symbolAt } from "./grid.ts";
import { PORTALS } from "./portals.ts";

export interface Fault {
  readonly kind:
    | "noStart"
    | "manyStarts"
    | "noExit"
    | "loneEnd"
    | "manyEnds"
    | "mirror"
    | "noKey";
  /** The tile at fault, or the one that is missing. */
  readonly symbol: string;
  /** Where to point. */
  readonly cells: readonly Point[];
}

const MOST_POINTED_AT = 9;

/** The level can be played all the same. */
export const isWarning = ({ kind }: Fault): boolean => kind === "noKey";

/**
 * Every fault, where the level reader stops at the first. It goes by the draft's counts, so a sound
 * map of a million cells is not read again after each stroke.
 */
export function faultsOf(draft: Draft): Fault[] {
  const { grid } = draft;
  const faults: Fault[] = [];
  function add(kind: Fault["kind"], symbol: string): void {
    const most = Math.min(draft.count(symbol), MOST_POINTED_AT);
    faults.push({ kind, symbol, cells: findCells(grid, symbol, most) });
  }
  const starts = draft.count(START);
  if (starts !== 1) add(starts === 0 ? "noStart" : "manyStarts", START);
  if (draft.count(EXIT) === 0) add("noExit", EXIT);
  for (const digit of PORTALS) {
    if (draft.count(digit) === 1) add("loneEnd", digit);
    else if (draft.count(digit) > 2) add("manyEnds", digit);
  }
  const [start] = starts === 1 && draft.header.twists.includes("mirror")
    ? findCells(grid, START, 1)
    : [];
  const opposite = start && { x: grid.width - 1 - start.x, y: grid.height - 1 - start.y };
  if (opposite && symbolAt(grid, opposite) !== FLOOR) {
    faults.push({ kind: "mirror", symbol: FLOOR, cells: [opposite] });
  }
  for (const door of "ABC") {
    if (draft.count(door) > 0 && draft.count(door.toLowerCase()) === 0) add("noKey", door);
  }
  return faults;
}
