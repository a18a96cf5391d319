import type { VNode } from "preact";
import { isRanked, type Score, topTen } from "../../../scores/ranking.ts";
import { scoreTexts } from "../../texts/en/scores.ts";
import { formatNumber } from "../../texts/format.ts";
import { rivalsOf } from "../play/rivals.ts";

export interface Standing {
  /** The best of the other games: of the same day's challenge, or else with the same options. */
  readonly best?: Score;
  /** Among those games, from 1. It is 0 outside the top ten. */
  readonly rank: number;
}

export async function standingOf(score: Score): Promise<Standing> {
  const rivals = await rivalsOf(score);
  const others = rivals.filter(({ id }) => id !== score.id);
  return { best: topTen(others)[0], rank: topTen([score, ...others]).indexOf(score) + 1 };
}

/** How a score compares with the player's other games. */
export function Comparison({ score, best, rank }: { score: Score } & Standing): VNode {
  const texts = scoreTexts.value;
  const { newBest, yourBest, ranked } = score.daily ? texts.ofTheDay : texts;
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
