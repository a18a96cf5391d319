// How people are told apart. Each of the first hundred seats has its own pair of colour and pattern.

import type { Palette } from "../palette.ts";
import { PATTERNS } from "./shapes.ts";

const COLOURS = 10;

/** The rivals' five, and then a stripe, a ring, a plus, a zigzag and a pair of dots. */
export const SEAT_PATTERNS: readonly string[] = [
  ...PATTERNS,
  "M-.34 0H.34",
  "M-.22 0a.22 .22 0 1 1 0 .01",
  "M-.24 0H.24M0 -.24V.24",
  "M-.34 .18L-.12 -.18L.12 .18L.34 -.18",
  "M0 -.22V-.16M0 .16V.22",
];

/** After this many seats, colours and patterns come round again. */
export const SEAT_LOOKS = COLOURS * SEAT_PATTERNS.length;

export function seatColour(palette: Palette, seat: number): string {
  return palette.own("every-seat") || palette.own(`seat-${seat % COLOURS}`);
}

/** The same, for a style. */
export function seatColourInCss(seat: number): string {
  return `var(--every-seat, var(--seat-${seat % COLOURS}))`;
}

/** A place in `SEAT_PATTERNS`. Neighbouring seats differ in both colour and pattern. */
export function seatPattern(seat: number): number {
  return (seat + Math.floor(seat / COLOURS)) % SEAT_PATTERNS.length;
}
