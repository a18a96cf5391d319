import { DAY_MS, utcDate } from "../../engine/daily.ts";
import { parseSetup, type Setup } from "../../engine/setup.ts";
import type { Period, RankedPlayer } from "../../scores/api.ts";

/** Which games compete with each other. */
export interface Contest {
  /** As `setupKey` spells it. */
  readonly setup: string;
  readonly revision: number;
  readonly player: RankedPlayer;
  readonly daily: string | null;
}

/** The reverse of `setupKey`. */
export function setupOfKey(key: string): Setup {
  const [mode, query] = key.split("?");
  return parseSetup(mode, new URLSearchParams(query));
}

function mondayOf(ms: number): string {
  return utcDate(ms - ((new Date(ms).getUTCDay() + 6) % 7) * DAY_MS);
}

/** A leaderboard's key in the database, such as `classic?level=6&walls=false 1 person week:2026-03-02`. */
export function leaderboardKey(contest: Contest, period: Period, nowMs: number): string {
  const { setup, revision, player, daily } = contest;
  const span = daily ? `daily:${daily}` : period === "week" ? `week:${mondayOf(nowMs)}` : "all";
  return `${setup} ${revision} ${player} ${span}`;
}

/** Every leaderboard that an entry is on, its main one first. */
export function leaderboardsOf(entry: Contest & { played_at_ms: number }): string[] {
  const periods: Period[] = entry.daily ? ["all"] : ["all", "week"];
  return periods.map((period) => leaderboardKey(entry, period, entry.played_at_ms));
}

/** The key of the list that has each name's best entry on a leaderboard. */
export function bestsKey(leaderboard: string): string {
  return `${leaderboard} best`;
}

/** The key of the list that has one name's entries on a leaderboard. */
export function gamesKey(leaderboard: string, nameKey: string): string {
  return `${leaderboard} name:${nameKey}`;
}
