// The pilot's wins of the built-in levels, as `scripts/tune/trial.ts --write` recorded them.

import type { Replay } from "../../engine/replay/format.ts";
import RUNS from "./recorded_runs.json" with { type: "json" };

export type RecordedRun = Pick<Replay, "revision" | "seed" | "steps" | "score" | "hash" | "inputs">;

/** The run whose time is a built-in level's fourth medal. */
export function recordedRun(id: string): Replay {
  const run = (RUNS as Record<string, RecordedRun>)[id];
  return { format: 1, mode: "trial", options: { level: id }, player: "pilot", ...run };
}
