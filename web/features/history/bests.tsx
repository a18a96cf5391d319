import type { VNode } from "preact";
import { hasTodaysRules, rankingOf, type Score, topTen } from "../../scores/ranking.ts";
import { formatScore } from "../../ui/game/score_words.ts";
import type { View } from "../../ui/game/view.ts";
import { describeRanking, scoreTexts } from "../scores/mod.ts";
import { historyTexts } from "./texts.ts";

interface BestsProps {
  leaders: readonly Score[];
  view: View;
  /** The chosen ranking. With none, all are shown together. */
  ranking?: string;
  onRanking(ranking?: string): void;
}

/** The best score of each ranking, on a button that chooses that ranking. */
export function Bests({ leaders, view, ranking, onRanking }: BestsProps): VNode | null {
  const rankings = [...new Set(leaders.map(rankingOf))]
    .sort(new Intl.Collator("en", { numeric: true }).compare);
  const tiles = rankings.flatMap((key) =>
    topTen(leaders.filter((score) => rankingOf(score) === key)).slice(0, 1)
      .map((best) => ({ key, best, label: describeRanking(view, best) }))
  );
  // A game with no options has one ranking, whose best heads the top ten.
  if (tiles.every(({ label }) => !label)) return null;

  const bestOfAll = view.timing ? undefined : topTen(leaders.filter(hasTodaysRules))[0];
  const tile = (label: string, best?: Score, key?: string): VNode => (
    <button
      key={key}
      type="button"
      aria-pressed={key === ranking}
      onClick={() => onRanking(key)}
    >
      <small>{label}</small> <strong>{best ? formatScore(view, best) : "–"}</strong>
    </button>
  );
  return (
    <section class="panel bests">
      <h2>{historyTexts.value.bests}</h2>
      <div>
        {tile(scoreTexts.value.allOptions, bestOfAll)}
        {tiles.map(({ label, best, key }) => tile(label || view.texts.value.name, best, key))}
      </div>
    </section>
  );
}
