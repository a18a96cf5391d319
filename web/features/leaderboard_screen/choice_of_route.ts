import { checkValue } from "../../engine/binding/checks.ts";
import { NotAllowedError } from "../../engine/binding/errors.ts";
import { SOLO_MODES } from "../../engine/catalog.ts";
import { dailyChallenge, isDate } from "../../engine/daily.ts";
import { isOnMenu } from "../../engine/menu.ts";
import { checkSetup, checkSoloMode, parseSetup, type Setup } from "../../engine/setup.ts";
import { type Period, PERIODS, RANKED_PLAYERS, type RankedPlayer } from "../../scores/api.ts";
import { lastSetup } from "../../ui/options/last_setups.ts";
import type { Route } from "../../ui/router.ts";
import type { LeaderboardChoice } from "../leaderboard/mod.ts";

/** The options last played, if they have a leaderboard. */
export function rankedSetup(mode: Setup["mode"]): Setup {
  const last = lastSetup(mode);
  return isOnMenu(last) ? last : checkSetup(mode);
}

/** Throws a `CoilError` that says what is allowed. */
export function choiceOf({ subject, query }: Route): LeaderboardChoice {
  const { period = "all", player = "person", daily } = Object.fromEntries(query);
  const options = [...query].filter(([name]) => !["period", "player", "daily"].includes(name));
  if (daily && !isDate(daily)) {
    throw new NotAllowedError("setup", "", "daily", daily, ["YYYY-MM-DD"]);
  }
  const challenge = daily ? dailyChallenge(daily) : undefined;
  const mode = checkSoloMode(subject || (challenge?.mode ?? SOLO_MODES[0]));
  return {
    setup: options.length > 0 ? parseSetup(mode, options) : rankedSetup(mode),
    period: checkValue<Period>("", "period", period, PERIODS),
    player: checkValue<RankedPlayer>("", "player", player, RANKED_PLAYERS),
    daily: daily || undefined,
  };
}
