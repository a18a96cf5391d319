import { dailyChallenge } from "../../../engine/daily.ts";
import { historyOf } from "../../../play/storage/scores.ts";
import { type Score, topTen } from "../../../scores/ranking.ts";

/** This device's best game in one day's challenge. */
export async function bestOfDay(date: string): Promise<Score | undefined> {
  const history = await historyOf(dailyChallenge(date).mode);
  return topTen(history.filter(({ daily }) => daily === date))[0];
}
