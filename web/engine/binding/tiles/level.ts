// A level of Trials, and how it is written.

import type { Heading } from "../inputs.ts";
import { type TwistName, TWISTS } from "./symbols.ts";

export const LEVEL_LIMITS = { leastSide: 3, mostSide: 1024, bytes: 2 * 2 ** 20, nameLength: 40 };

/** The header's figures. */
export const LEVEL_RANGES = {
  ms: { min: 8, max: 500 },
  length: { min: 1, max: 1000 },
  growth: { min: 0, max: 100 },
  limit: { min: 1, max: 3600 },
  beat: { min: 1, max: 1000 },
};

/** The other twists are about how food appears, and a level lays out its own. */
export const LEVEL_TWISTS: readonly TwistName[] = TWISTS.filter((twist) =>
  !["portals", "wings", "poison", "locks", "crates"].includes(twist)
);

export interface LevelHeader extends Readonly<Record<keyof typeof LEVEL_RANGES, number>> {
  readonly name: string;
  readonly author: string;
  readonly heading: Heading;
  /** With commas between, in the order of `TWISTS`. */
  readonly twists: string;
}

export interface Level extends LevelHeader {
  /** All of one length, with `.` for floor. */
  readonly rows: readonly string[];
}

/** In the order in which a header is written. */
export const DEFAULT_HEADER: LevelHeader = {
  name: "",
  author: "",
  ms: 100,
  heading: "right",
  length: 4,
  growth: 1,
  limit: 120,
  beat: 8,
  twists: "",
};

export const HEADER_KEYS = Object.keys(DEFAULT_HEADER) as (keyof LevelHeader)[];

/** The one spelling of a level, whose digest is its key. Changing it would orphan stored scores. */
export function writeLevel(level: Level): string {
  const header = HEADER_KEYS.filter((key) => level[key] !== DEFAULT_HEADER[key])
    .map((key) => `${key}: ${level[key]}`);
  return `${[...header, ...level.rows].join("\n")}\n`;
}
