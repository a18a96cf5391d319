import { MAX_OWN_IDS, type SentScore } from "../../scores/api.ts";

/** The entries that this device has on a leaderboard, oldest first. */
export function ownScores(
  { sent }: { sent: readonly SentScore[] },
  leaderboard: string,
): SentScore[] {
  return sent.filter((each) => each.own && !each.withdrawn && each.leaderboard === leaderboard);
}

/** The server takes only so many ids. Once a later entry beats one, it cannot be the best of any period, so it is left out. */
export function idsWorthAsking(own: readonly SentScore[]): number[] {
  const unbeaten: number[] = [];
  const beaten: number[] = [];
  let laterBest = -Infinity;
  for (const { receipt: { id, score } } of [...own].reverse()) {
    (score >= laterBest ? unbeaten : beaten).push(id);
    laterBest = Math.max(laterBest, score);
  }
  // The last one found is the best of all time.
  return [...unbeaten.splice(-1), ...unbeaten, ...beaten].slice(0, MAX_OWN_IDS);
}
