import type { RoomPlayer } from "../../rooms/protocol.ts";
import { namesCsv } from "../../scores/csv.ts";
import { withRanks } from "../../scores/shared_ranks.ts";
import { saveFile } from "../../ui/save_file.ts";

export interface Standing extends RoomPlayer {
  /** 1 plus the number who are ahead, so ties share one. */
  readonly rank: number;
}

/** Best first. Equals stay in the order in which they came. */
export function ranked(players: readonly RoomPlayer[], by: "score" | "points"): Standing[] {
  return withRanks([...players].sort((a, b) => a.id - b.id), (player) => player[by]);
}

export function saveStandings(code: string, players: readonly RoomPlayer[]): void {
  const csv = namesCsv(
    "name,rank,points,last_score",
    ranked(players, "points").map(({ name, rank, points, score }) => [name, rank, points, score]),
  );
  saveFile(`coil-room-${code}.csv`, new Blob([csv], { type: "text/csv" }));
}
