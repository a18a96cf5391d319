import type { Replay } from "../../engine/replay/format.ts";
import { isBuiltIn } from "./levels.ts";

/** The pilot's win of a built-in level, whose time is the fourth medal's. */
export async function pilotRun(level: string): Promise<Replay | undefined> {
  if (!isBuiltIn(level)) return undefined;
  const { recordedRun } = await import("./recorded_runs.ts");
  return recordedRun(level);
}
