// Which leaderboard is shown. Its address is `#/leaderboard/MODE?option=value`, with the API's own parameters.

import type { Setup } from "../../engine/setup.ts";
import type { Period, RankedPlayer } from "../../scores/api.ts";

export interface LeaderboardChoice {
  /** Kept while a daily one is shown, to come back to. */
  readonly setup: Setup;
  readonly period: Period;
  readonly player: RankedPlayer;
  /** If set, the leaderboard is that day's, whatever the setup and period. */
  readonly daily?: string;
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
export function leaderboardQuery(choice: LeaderboardChoice): URLSearchParams {
  const query = parameters(choice);
  if (!choice.daily) query.set("mode", choice.setup.mode);
  return query;
}
