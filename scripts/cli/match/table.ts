import { alignColumns } from "../columns.ts";

/** Standard errors on either side of a mean that hold it 95 times in 100, for many games. */
const NORMAL_SPAN = 1.96;

const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

/** Student's t at 97.5%, by a series that is within 1% from three degrees of freedom on. */
function spanFor(freedom: number): number {
  return [12.71, 4.3][freedom - 1] ??
    NORMAL_SPAN + 2.37 / freedom + 2.82 / freedom ** 2 + 3.2 / freedom ** 3;
}

function describeMean(scores: readonly number[]): string {
  const count = scores.length;
  const mean = sum(scores) / count;
  if (count < 2) return mean.toFixed(1);
  const variance = sum(scores.map((score) => (score - mean) ** 2)) / (count - 1);
  return `${mean.toFixed(1)} ± ${(spanFor(count - 1) * Math.sqrt(variance / count)).toFixed(1)}`;
}

/** With Wilson's interval, which stays honest at no wins and at all. */
function describeShare(wins: number, games: number): string {
  const squared = NORMAL_SPAN ** 2;
  const middle = (wins + squared / 2) / (games + squared);
  const reach = NORMAL_SPAN * Math.sqrt(wins * (games - wins) / games + squared / 4) /
    (games + squared);
  const percent = (share: number): number => Math.abs(Math.round(100 * share));
  return `${percent(wins / games)}% (${percent(middle - reach)} to ${percent(middle + reach)})`;
}

/** `games` has each game's scores in the order of the `names`. A tie for first is shared. */
export function resultTable(names: readonly string[], games: readonly number[][]): string[] {
  const rows = names.map((name, bot) => {
    const wins = sum(games.map((scores) => {
      const top = Math.max(...scores);
      return scores[bot] < top ? 0 : 1 / scores.filter((score) => score === top).length;
    }));
    const scores = games.map((each) => each[bot]);
    return [
      name,
      String(+wins.toFixed(1)),
      describeShare(wins, games.length),
      describeMean(scores),
    ];
  });
  return [
    ...alignColumns([["bot", "wins", "share of wins", "mean score"], ...rows]),
    "Ranges are 95% confidence intervals.",
  ];
}
