import { wrongValue } from "./binding/checks.ts";
import type { Options } from "./binding/options.ts";
import type { Mode } from "./catalog.ts";
import { checkSetup, type Setup } from "./setup.ts";

/** The game that everyone plays on one UTC day. */
export interface DailyChallenge extends Setup {
  readonly seed: number;
}

export const DAY_MS = 86_400_000;

/** The games take turns. Changing this table, or the mixing below, would change past days. */
const ROTATION: readonly [Mode, readonly Options[]][] = [
  ["turbo", [{ level: 2 }, { level: 3 }, { level: 4 }, { level: 5 }, { level: 6 }]],
  ["expanse", [
    { size: 1024, terrain: "rocks" },
    { size: 256, terrain: "labyrinth" },
    { size: 1024, terrain: "labyrinth" },
    { size: 256, terrain: "rocks" },
    { size: 4096, terrain: "open" },
  ]],
  ["arena", [{ size: 128, rivals: 15 }, { size: 512, rivals: 255 }]],
];

/** The UTC date of a moment, as YYYY-MM-DD. */
export function utcDate(timeMs: number): string {
  return new Date(timeMs).toISOString().slice(0, 10);
}

/** Whether a text names a real day since 1970, as YYYY-MM-DD. */
export function isDate(text: string): boolean {
  const timeMs = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return timeMs >= 0 && utcDate(timeMs) === text;
}

export function checkDate(name: string, text: unknown, context = ""): string {
  if (typeof text === "string" && isDate(text)) return text;
  throw wrongValue(context, name, text, "a date as YYYY-MM-DD, since 1970");
}

function scramble(value: number): number {
  for (let round = 0; round < 3; round++) value = Math.imul(value ^ (value >>> 15), 0x9e3779b1) + 1;
  return (value ^ (value >>> 16)) >>> 0;
}

/** The seed of the challenge that is `day` days after 1 January 1970. No two days have the same. */
export function seedOfDay(day: number): number {
  return scramble(day);
}

/**
 * The challenge of a date, the same everywhere.
 *
 * @example const { mode, options, seed } = dailyChallenge("2027-01-31");
 */
export function dailyChallenge(date: string): DailyChallenge {
  const day = Date.parse(checkDate("date", date, "daily")) / DAY_MS;
  const [mode, choices] = ROTATION[day % ROTATION.length];
  const seed = seedOfDay(day);
  return { ...checkSetup(mode, choices[scramble(seed) % choices.length]), seed };
}
