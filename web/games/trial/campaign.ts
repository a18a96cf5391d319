// The built-in levels' figures, and the medals that follow from them.

import FIGURES from "./campaign.json" with { type: "json" };

export interface LevelFigures {
  /** In seconds, as in the level's header. A win's time is this less its score. */
  readonly limit: number;
  readonly silverMs: number;
  readonly goldMs: number;
  /** The time of the pilot's recorded run. */
  readonly pilotMs: number;
  /** Whether honest simulated players make the very same inputs, so that a repeat proves no copy. */
  readonly coincide: boolean;
}

/** By level id. */
export const CAMPAIGN: Readonly<Record<string, LevelFigures>> = FIGURES;

/** From the least to the best. */
export const MEDALS = ["bronze", "silver", "gold", "pilot"] as const;

export type Medal = (typeof MEDALS)[number];

/** The longest time that earns a medal. */
export function timeFor(id: string, medal: Medal): number {
  return medal === "bronze" ? 1000 * CAMPAIGN[id].limit : CAMPAIGN[id][`${medal}Ms`];
}

/** The medals that a win in this time earns, from the least. */
export function medalsOf(id: string, timeMs: number | undefined): Medal[] {
  return MEDALS.filter((medal) => timeMs !== undefined && timeMs <= timeFor(id, medal));
}
