import { catalog } from "../../../engine/catalog.ts";
import { dailyChallenge } from "../../../engine/daily.ts";
import type { Replay } from "../../../engine/replay/format.ts";
import { setupKey } from "../../../engine/setup.ts";
import type { Terms } from "../../../play/terms.ts";
import { isPlayableDay } from "../daily/days.ts";

/** The day whose challenge a replay is. Anyone can write a date in a file, so it is checked. */
export function dailyOf(replay: Replay): string | undefined {
  if (!replay.daily || !isPlayableDay(replay.daily)) return undefined;
  const challenge = dailyChallenge(replay.daily);
  const isIt = challenge.seed === replay.seed && setupKey(challenge) === setupKey(replay);
  return isIt ? replay.daily : undefined;
}

/** The same game as a replay's. Where the seed changes nothing, it is not fixed, and so not marked. */
export function raceTerms(replay: Replay): Terms {
  const { mode, options, revision } = replay;
  const seed = catalog[mode].chanceless ? undefined : replay.seed;
  return { mode, options, revision, seed, daily: dailyOf(replay) };
}
