// How each event sounds and feels. All are in C major, so that any two go together.

import { EventKind } from "../../../core-as/abi/event.ts";
import type { Note } from "./synth.ts";

export interface Tune {
  readonly notes: readonly Note[];
  /** It is not played again sooner than this. */
  readonly restMs: number;
  /** It sounds however many others are sounding. */
  readonly urgent?: true;
  /** A run of them climbs a scale. */
  readonly climbs?: true;
  /** Lengths of vibration and of stillness, in turn. */
  readonly buzzMs?: readonly number[];
}

const [C5, E5, G5, A5, C6, E6, G6] = [523.25, 659.26, 783.99, 880, 1046.5, 1318.5, 1568];

/** Bell-like notes one after another. The last rings on. */
function chime(pitches: number[], apartMs: number, ringMs: number, gain: number): Note[] {
  return pitches.map((hz, place) => ({
    wave: "triangle",
    hz,
    atMs: place * apartMs,
    lengthMs: place === pitches.length - 1 ? ringMs : 3 * apartMs,
    gain,
  }));
}

/** One note that slides. */
function slide(hz: number, toHz: number, lengthMs: number): Tune {
  return { notes: [{ wave: "triangle", hz, toHz, lengthMs, gain: 0.2 }], restMs: 100 };
}

const CRASH: Tune = {
  notes: [
    { wave: "noise", hz: 1100, toHz: 150, lengthMs: 320, gain: 0.6 },
    { wave: "sine", hz: 180, toHz: 50, lengthMs: 260, gain: 0.3 },
    { wave: "triangle", hz: G5 / 2, toHz: E5 / 2, atMs: 110, lengthMs: 240, gain: 0.2 },
    { wave: "triangle", hz: C5 / 2, toHz: G5 / 4, atMs: 250, lengthMs: 450, gain: 0.22 },
  ],
  restMs: 300,
  urgent: true,
  buzzMs: [90],
};

export const TUNES: Readonly<Record<EventKind, Tune>> = {
  [EventKind.Ate]: {
    notes: [
      { wave: "noise", hz: 1800, toHz: 900, lengthMs: 45, gain: 0.22 },
      { wave: "sine", hz: C5 / 2, toHz: C5, lengthMs: 50, gain: 0.2 },
      { wave: "triangle", hz: C5, atMs: 30, lengthMs: 190, gain: 0.26 },
    ],
    restMs: 75,
    climbs: true,
    buzzMs: [10],
  },
  [EventKind.AteBomb]: {
    notes: [
      { wave: "noise", hz: 900, toHz: 120, lengthMs: 420, gain: 0.7 },
      { wave: "triangle", hz: 220, toHz: 50, lengthMs: 380, gain: 0.3 },
    ],
    restMs: 200,
    buzzMs: [50],
  },
  [EventKind.AtePrize]: {
    notes: chime([G5, C6, E6, G6], 55, 420, 0.2),
    restMs: 250,
    buzzMs: [12, 45, 12],
  },
  [EventKind.PrizeAppeared]: {
    notes: [
      { wave: "sine", hz: E6, atMs: 140, lengthMs: 200, gain: 0.09 },
      { wave: "sine", hz: G6, atMs: 220, lengthMs: 320, gain: 0.09 },
    ],
    restMs: 400,
  },
  [EventKind.NearMiss]: {
    notes: [{ wave: "noise", hz: 700, toHz: 2600, lengthMs: 190, gain: 0.5 }],
    restMs: 300,
  },
  [EventKind.Missed]: {
    notes: [{ wave: "triangle", hz: A5 / 2, toHz: C5 / 2, lengthMs: 260, gain: 0.18 }],
    restMs: 300,
  },
  [EventKind.Goal]: {
    notes: chime([C5, G5, C6, E6], 80, 600, 0.22),
    restMs: 400,
    buzzMs: [20, 60, 20],
  },
  [EventKind.Felled]: {
    notes: [
      { wave: "noise", hz: 1400, toHz: 300, lengthMs: 160, gain: 0.45 },
      ...chime([G5 / 2, G5], 70, 320, 0.2),
    ],
    restMs: 200,
    buzzMs: [30],
  },
  [EventKind.TankEmpty]: {
    notes: [{ wave: "triangle", hz: A5, lengthMs: 240, gain: 0.26 }],
    restMs: 50,
    buzzMs: [15],
  },
  [EventKind.Lost]: CRASH,
  [EventKind.Won]: {
    notes: chime([C5, E5, G5, C6, G5, C6], 90, 800, 0.22),
    restMs: 600,
    urgent: true,
    buzzMs: [25, 65, 25, 65, 60],
  },
  [EventKind.Died]: CRASH,
  [EventKind.Returned]: { notes: chime([C5, G5], 70, 240, 0.18), restMs: 200 },
  [EventKind.TookKey]: { notes: chime([E6, C6, G6], 50, 320, 0.17), restMs: 200, buzzMs: [15] },
  [EventKind.TookPill]: slide(C6, C5, 220),
  [EventKind.AtePoison]: { ...slide(A5 / 2, A5 / 4, 450), buzzMs: [30, 40, 30] },
  [EventKind.PushedCrate]: {
    notes: [{ wave: "noise", hz: 500, toHz: 250, lengthMs: 110, gain: 0.5 }],
    restMs: 100,
  },
  [EventKind.Jumped]: slide(C5 / 2, C6, 200),
  [EventKind.Changed]: { notes: chime([G5, C6], 70, 260, 0.12), restMs: 200 },
};

export const NEW_BEST: Tune = {
  notes: chime([G5, A5, C6, E6, G6], 75, 650, 0.17),
  restMs: 400,
  urgent: true,
};

export const COUNTDOWN_BEAT: Tune = { notes: chime([C5], 0, 160, 0.2), restMs: 100 };
export const COUNTDOWN_END: Tune = { notes: chime([C6], 0, 300, 0.2), restMs: 100 };
