import { catalog } from "../../../engine/catalog.ts";
import type { Replay } from "../../../engine/replay/format.ts";
import type { Terms } from "../../../play/terms.ts";
import { dailyOf } from "../daily/days.ts";

/** The same game as a replay's. Where the seed changes nothing, it is not fixed, and so not marked. */
export function raceTerms(replay: Replay): Terms {
  const { mode, options, revision } = replay;
  const seed = catalog[mode].chanceless ? undefined : replay.seed;
  return { mode, options, revision, seed, daily: dailyOf(replay) };
}
