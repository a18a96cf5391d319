// Which leaderboard is shown. Its address is `#/leaderboard/MODE?option=value`, with the API's own parameters.

import { checkValue } from "../../engine/binding/checks.ts";
import { NotAllowedError } from "../../engine/binding/errors.ts";
import { MODES } from "../../engine/catalog.ts";
import { dailyChallenge, isDate } from "../../engine/daily.ts";
import { isOnMenu } from "../../engine/menu.ts";
import { checkMode, checkSetup, parseSetup, type Setup } from "../../engine/setup.ts";
import { type Period, PERIODS, RANKED_PLAYERS, type RankedPlayer } from "../../scores/api.ts";
import { lastSetup } from "../../ui/options/last_setups.ts";
import type { Route } from "../../ui/router.ts";

export interface LeaderboardChoice {
  /** Kept while a daily one is shown, to come back to. */
  readonly setup: Setup;
  readonly period: Period;
  readonly player: RankedPlayer;
  /** If set, the leaderboard is that day's, whatever the setup and period. */
  readonly daily?: string;
}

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
  const mode = checkMode(subject || (challenge?.mode ?? MODES[0]));
  return {
    setup: options.length > 0 ? parseSetup(mode, options) : rankedSetup(mode),
    period: checkValue<Period>("", "period", period, PERIODS),
    player: checkValue<RankedPlayer>("", "player", player, RANKED_PLAYERS),
    daily: daily || undefined,
  };
}

function parameters({ setup, period, player, daily }: LeaderboardChoice): URLSearchParams {
  const query = new URLSearchParams();
  if (daily) query.set("daily", daily);
  else {
    for (const [name, value] of Object.entries(setup.options)) query.set(name, String(value));
    if (period !== "all") query.set("period", period);
  }
  if (player !== "person") query.set("player", player);
  return query;
}

export function leaderboardLink(choice: LeaderboardChoice): string {
  const query = String(parameters(choice));
  return `#/leaderboard${choice.daily ? "" : `/${choice.setup.mode}`}${query && `?${query}`}`;
}

export function dailyLeaderboardLink(date: string): string {
  return `#/leaderboard?daily=${date}`;
}

/** The query of `GET api/scores`. */
export function standingsQuery(choice: LeaderboardChoice): URLSearchParams {
  const query = parameters(choice);
  if (!choice.daily) query.set("mode", choice.setup.mode);
  return query;
}
