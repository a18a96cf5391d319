import { dailyChallenge } from "../../engine/daily.ts";
import { rankingOf, type Score, topTen } from "../../scores/ranking.ts";
import { historyOf, leadersOf } from "./storage/scores.ts";

/** The player's games that one is measured against: those of its day's challenge, or of its ranking. */
export async function comparableScores(
  game: Pick<Score, "mode" | "options" | "revision" | "daily">,
): Promise<Score[]> {
  return game.daily
    ? (await historyOf(game.mode)).filter(({ daily }) => daily === game.daily)
    : (await leadersOf(game.mode)).filter((other) => rankingOf(other) === rankingOf(game));
}

/** This device's best game in one day's challenge. */
export async function bestOfDay(date: string): Promise<Score | undefined> {
  const history = await historyOf(dailyChallenge(date).mode);
  return topTen(history.filter(({ daily }) => daily === date))[0];
}
