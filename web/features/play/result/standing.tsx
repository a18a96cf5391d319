import type { VNode } from "preact";
import { isRanked, type Score, topTen } from "../../../scores/ranking.ts";
import { formatNumber } from "../../../ui/format.ts";
import { uiTexts } from "../../../ui/texts.ts";
import { comparableScores } from "../../scores/mod.ts";
import { playTexts } from "../texts.ts";

export interface Standing {
  /** The best of the other games: of the same day's challenge, or else with the same options. */
  readonly best?: Score;
  /** Among those games, from 1. It is 0 outside the top ten. */
  readonly rank: number;
}

export async function standingOf(score: Score): Promise<Standing> {
  const others = (await comparableScores(score)).filter(({ id }) => id !== score.id);
  return { best: topTen(others)[0], rank: topTen([score, ...others]).indexOf(score) + 1 };
}

/** How a score compares with the player's other games. */
export function Comparison({ score, best, rank }: { score: Score } & Standing): VNode {
  const texts = playTexts.value;
  const { yourBest, ranked } = score.daily ? texts.ofTheDay : texts;
  const { newBest } = score.daily ? texts.ofTheDay : uiTexts.value;
  const isNewBest = isRanked(score) && score.score > (best?.score ?? 0);
  const bestScore = best && formatNumber(best.score);
  return (
    <>
      {isNewBest
        ? (
          <p class="quiet">
            <strong class="badge">{newBest}</strong> {bestScore && texts.formerBest(bestScore)}
          </p>
        )
        : bestScore && <p class="quiet">{yourBest(bestScore)}</p>}
      {rank > 0 && <p>{ranked(rank)}</p>}
    </>
  );
}
