import type { RoomPlayer } from "../../rooms/protocol.ts";
import { namesCsv } from "../../scores/csv.ts";
import { withRanks } from "../../scores/shared_ranks.ts";

export interface Standing extends RoomPlayer {
  /** 1 plus the number who are ahead, so ties share one. */
  readonly rank: number;
}

/** Best first. Equals stay in the order in which they came. */
export function ranked(players: readonly RoomPlayer[], by: "score" | "points"): Standing[] {
  return withRanks([...players].sort((a, b) => a.id - b.id), (player) => player[by]);
}

/** The first `most`, with one player in the last place if they would be left out. */
export function leadersWith(all: readonly Standing[], most: number, id?: number): Standing[] {
  const place = all.findIndex((each) => each.id === id);
  return place < most ? all.slice(0, most) : [...all.slice(0, most - 1), all[place]];
}

export function standingsCsv(players: readonly RoomPlayer[]): string {
  return namesCsv(
    "name,rank,points,last_score",
    ranked(players, "points").map(({ name, rank, points, score }) => [name, rank, points, score]),
  );
}
