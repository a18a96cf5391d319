import type { Declarations, Mark } from "../engine/replay/format.ts";
import type { Setup } from "../engine/setup.ts";

/** What a match is played on. */
export interface Terms extends Setup {
  /** Every round uses this seed. Without it, each has a new one. */
  readonly seed?: number;
  /** The date of the daily challenge that fixed the setup and seed. */
  readonly daily?: string;
  /** Of the game's rules, if not the newest. */
  readonly revision?: number;
  /** The autopilot takes part, so no round is ranked. */
  readonly watched?: boolean;
}

/** What a replay says of how a round on these terms was played. */
export function declarationsOf({ seed, daily }: Terms, practised: boolean): Declarations {
  const marks: Mark[] = [];
  if (seed !== undefined && !daily) marks.push("chosen-seed");
  if (practised) marks.push("practice");
  return { player: "person", marks, daily };
}
