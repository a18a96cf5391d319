import { whyUnranked } from "../../scores/admission.ts";
import type { ProvedReplay } from "../replays/mod.ts";

/**
 * Everyone has the same daily challenge, so a ghost shows the way through it. That is fair only if
 * the player found the way, in a game that was itself fit to be ranked.
 */
export function isFairGhost({ isOwn, replay, rerun }: ProvedReplay): boolean {
  return !!isOwn && replay.player === "person" && !whyUnranked(replay, rerun.timeline.durationMs);
}
