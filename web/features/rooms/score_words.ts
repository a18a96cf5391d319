import type { RoomPlayer } from "../../rooms/protocol.ts";
import { formatNumber } from "../../ui/format.ts";
import { formatScore } from "../../ui/game/score_words.ts";
import { useView } from "./lobby/game_line.tsx";
import type { Visit } from "./visit.ts";

/** How a score of this round, or the last, reads. In a race against the clock it is a time. */
export function useScoreWords(visit: Visit): (player: Pick<RoomPlayer, "score">) => string {
  const room = visit.outcome.value ?? visit.room.value!;
  const view = useView(room.game.mode);
  // Whoever has come since does not know what the last round was of.
  const isKnown = view && room.phase !== "lobby";
  return ({ score }) => isKnown ? formatScore(view, { ...room.game, score }) : formatNumber(score);
}
