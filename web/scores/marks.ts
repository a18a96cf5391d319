import type { Declarations, Mark } from "../engine/replay/format.ts";

/** What a list says of how a game was played: its replay's marks, and whether the autopilot took part. */
export type ScoreMark = Mark | "pilot";

export function marksOf({ marks = [], player }: Declarations): ScoreMark[] {
  return player === "pilot" ? [...marks, "pilot"] : marks;
}
