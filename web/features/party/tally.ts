/** What the rounds so far add up to, by seat. */
export interface Tally {
  readonly rounds: number;
  readonly wins: readonly number[];
  readonly points: readonly number[];
}

export const NO_ROUNDS: Tally = { rounds: 0, wins: [], points: [] };

/** Each of those who tie for first place has a win. With another number of players, it starts over. */
export function withRound(tally: Tally, scores: readonly number[]): Tally {
  const { rounds, wins, points } = tally.points.length === scores.length ? tally : NO_ROUNDS;
  const best = Math.max(...scores);
  return {
    rounds: rounds + 1,
    wins: scores.map((score, seat) => (wins[seat] ?? 0) + Number(score === best)),
    points: scores.map((score, seat) => (points[seat] ?? 0) + score),
  };
}
