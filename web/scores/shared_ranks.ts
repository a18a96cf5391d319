/** Highest first, by score unless `figureOf` says otherwise. Ties keep their order, and share a rank. */
export function withRanks<Row extends { readonly score: number }>(
  rows: readonly Row[],
  figureOf: (row: Row) => number = ({ score }) => score,
): (Row & { rank: number })[] {
  const sorted = [...rows].sort((a, b) => figureOf(b) - figureOf(a));
  let rank = 1;
  return sorted.map((row, place) => {
    if (figureOf(row) < figureOf(sorted[rank - 1])) rank = place + 1;
    return { ...row, rank };
  });
}
