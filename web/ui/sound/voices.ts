import type { Delivery } from "./synth.ts";
import type { Tune } from "./tunes.ts";

export const MAX_VOICES = 4;

/** A tune that comes again within this time is part of a run. */
const RUN_MS = 2500;
/** In semitones: up a pentatonic scale, and then to and fro near its top, which is never shrill. */
const CLIMB = [0, 2, 4, 7];
const SUMMIT = [9, 12, 9, 7];
/** Repeats closer than this get softer, down to a share of their gain. */
const CROWDED_MS = 250;
const SOFTEST = 0.45;

function lengthMsOf({ notes }: Tune): number {
  return Math.max(...notes.map(({ atMs = 0, lengthMs }) => atMs + lengthMs));
}

/** Keeps a rush of events pleasant: it drops some of their tunes, and softens and varies the rest. */
export class Voices {
  readonly #freeAtMs = new Array<number>(MAX_VOICES).fill(-Infinity);
  readonly #last = new Map<Tune, { atMs: number; placeInRun: number }>();

  /** How to play a tune at this time, or undefined if it is to be left out. */
  admit(tune: Tune, atMs: number): Delivery | undefined {
    const last = this.#last.get(tune);
    const sinceMs = atMs - (last?.atMs ?? -Infinity);
    const voice = this.#freeAtMs.findIndex((freeAtMs) => freeAtMs <= atMs);
    if (sinceMs < tune.restMs || (voice < 0 && !tune.urgent)) return undefined;

    if (voice >= 0) this.#freeAtMs[voice] = atMs + lengthMsOf(tune);
    const placeInRun = last && tune.climbs && sinceMs < RUN_MS ? last.placeInRun + 1 : 0;
    this.#last.set(tune, { atMs, placeInRun });
    return {
      semitones: CLIMB[placeInRun] ?? SUMMIT[(placeInRun - CLIMB.length) % SUMMIT.length],
      gain: Math.max(SOFTEST, Math.min(1, sinceMs / CROWDED_MS)),
    };
  }
}
