import { withRanks } from "../../scores/shared_ranks.ts";

/** A line of the standings. */
export interface Placing {
  /** Gives its snake's colour and pattern. Someone with no snake of their own has none. */
  readonly seat?: number;
  readonly name: string;
  readonly score: number;
  /** From 1. Ties share a rank, and the ranks after them are skipped. */
  readonly rank: number;
  /** It is that of whoever is at this screen. */
  readonly isOwn?: boolean;
}

/** From a score for each seat. */
export function placingsOf(
  scores: ArrayLike<number>,
  nameOf: (seat: number) => string,
  ownSeat?: number,
): (Placing & { seat: number })[] {
  return withRanks(
    Array.from(
      scores,
      (score, seat) => ({ seat, score, name: nameOf(seat), isOwn: seat === ownSeat }),
    ),
  );
}

/** The first `most` rows. One's own takes the last place if it would be left out. */
export function leadersWith<Row>(
  all: readonly Row[],
  most: number,
  isOwn: (row: Row) => boolean,
): Row[] {
  const place = all.findIndex(isOwn);
  return place < most ? all.slice(0, most) : [...all.slice(0, most - 1), all[place]];
}
