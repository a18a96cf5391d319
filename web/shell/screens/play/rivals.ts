import { historyOf, leadersOf } from "../../../play/storage/scores.ts";
import { rankingOf, type Score } from "../../../scores/ranking.ts";

/** The player's games that one is measured against: those of its day's challenge, or of its ranking. */
export async function rivalsOf(
  game: Pick<Score, "mode" | "options" | "revision" | "daily">,
): Promise<Score[]> {
  return game.daily
    ? (await historyOf(game.mode)).filter(({ daily }) => daily === game.daily)
    : (await leadersOf(game.mode)).filter((other) => rankingOf(other) === rankingOf(game));
}
