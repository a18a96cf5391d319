import { remembering } from "../../engine/binding/text_option.ts";
import type { Replay } from "../../engine/replay/format.ts";
import { isBuiltIn } from "./levels.ts";

/** The pilot's win of a built-in level, whose time is the fourth medal's. */
export const pilotRun: (level: string) => Promise<Replay | undefined> = remembering(
  async (level) => {
    if (!isBuiltIn(level)) return undefined;
    const { solveLevel } = await import("../../engine/solve_level.ts");
    const answer = await solveLevel(level);
    return answer.verdict === "won" ? answer.replay : undefined;
  },
);
