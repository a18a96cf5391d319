import type { KnownRuns } from "../../engine/binding/spec.ts";
import { CAMPAIGN } from "./campaign.ts";
import RUNS from "./recorded_runs.json" with { type: "json" };

/** Of a built-in level. */
export function knownRuns(id: string): KnownRuns {
  return { coincide: CAMPAIGN[id].coincide, pilotInputs: RUNS[id as keyof typeof RUNS].inputs };
}
