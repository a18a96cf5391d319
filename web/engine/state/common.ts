import { Slot } from "../../../core-as/abi/slot.ts";
import type { Core } from "../core.ts";

// In the order of the core's enums.
const STATUSES = ["running", "lost", "won"] as const;
const CAUSES = [null, "wall", "self", "score", "crash", "time", "rival"] as const;

export type GameStatus = (typeof STATUSES)[number];
export type LossCause = NonNullable<(typeof CAUSES)[number]>;

/** What the state of every game holds. */
export interface CommonState {
  step: number;
  status: GameStatus;
  cause: LossCause | null;
  score: number;
  intervalMs: number;
}

export function statusOf(core: Core): GameStatus {
  return STATUSES[core.slot(Slot.Status)];
}

export function commonState(core: Core): CommonState {
  return {
    step: core.slot(Slot.Step),
    status: statusOf(core),
    cause: CAUSES[core.slot(Slot.Cause)],
    score: core.slot(Slot.Score),
    intervalMs: core.slot(Slot.IntervalMs),
  };
}
