import type { Score } from "./ranking.ts";

/** In an id from `scoresOfOldFile`. */
const WRITTEN_TIME = /^old-orbs-(\d{4})(\d\d)(\d\d)(\d\d)([0-5]\d)([0-5]\d)-.*/;

/**
 * When a game was played, as `2020-03-26T14:05:09`: by this device's clock or, if it was imported,
 * as its file wrote it. That time has no zone, and may not even exist in the device's.
 */
export function clockTimeOf(
  { id, playedAtMs }: Pick<Score, "id" | "playedAtMs">,
): string | undefined {
  if (playedAtMs === undefined) return undefined;
  const written = WRITTEN_TIME.test(id) && id.replace(WRITTEN_TIME, "$1-$2-$3T$4:$5:$6");
  if (written && Date.parse(`${written}Z`) >= 0) return written;
  const offsetMs = 60_000 * new Date(playedAtMs).getTimezoneOffset();
  return new Date(playedAtMs - offsetMs).toISOString().slice(0, 19);
}
