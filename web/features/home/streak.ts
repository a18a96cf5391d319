// A streak is worked out from the stored games and is kept nowhere else, so a backup has it too.

import type { Mode } from "../../engine/catalog.ts";
import { dailyChallenge } from "../../engine/daily.ts";
import { closingMsOf } from "../../scores/admission.ts";
import { isUnaided, type Score, topTen } from "../../scores/ranking.ts";
import { dayAfter, isPlayableDay } from "../../ui/days.ts";

export const WEEK = 7;

/** The games of one kind that ended from `fromMs` until just before `untilMs`. */
export type GamesBetween = (mode: Mode, fromMs: number, untilMs: number) => Promise<Score[]>;

export interface DailyRecord {
  /** Days played in a row, up to today or, while today is unplayed, up to yesterday. */
  readonly streak: number;
  /** Whether each of the last seven days was played, today last. */
  readonly week: readonly boolean[];
  readonly bestToday?: Score;
}

/** It reads back a week at a time and only as far as the streak goes, however long the history. */
export async function dailyRecord(today: string, gamesBetween: GamesBetween): Promise<DailyRecord> {
  async function gamesOf(date: string): Promise<Score[]> {
    if (!isPlayableDay(date)) return [];
    const { mode } = dailyChallenge(date);
    const games = await gamesBetween(mode, Date.parse(date), closingMsOf(date));
    return games.filter((game) => game.daily === date && isUnaided(game));
  }

  /** Today's first. */
  const days: Score[][] = [];
  const isGap = (games: Score[], daysAgo: number): boolean => daysAgo > 0 && games.length === 0;
  while (!days.some(isGap)) {
    const dates = Array.from({ length: WEEK }, (_, back) => dayAfter(today, -days.length - back));
    days.push(...await Promise.all(dates.map(gamesOf)));
  }
  return {
    streak: days.findIndex(isGap) - (days[0].length > 0 ? 0 : 1),
    week: days.slice(0, WEEK).map((games) => games.length > 0).reverse(),
    bestToday: topTen(days[0])[0],
  };
}
