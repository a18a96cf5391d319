import { dailyChallenge, DAY_MS, utcDate } from "../engine/daily.ts";
import type { Replay } from "../engine/replay/format.ts";
import { type Setup, setupKey } from "../engine/setup.ts";
import { Refusal } from "./refusal.ts";

/** The challenge of a day that has begun by the server's clock. */
export function challengeOf(date: string, nowMs: number): Setup & { seed: number } {
  const challenge = dailyChallenge(date);
  const today = utcDate(nowMs);
  if (date <= today) return challenge;
  throw new Refusal("daily-future", `daily is ${date}; it must be ${today} (UTC) or earlier`);
}

/**
 * If a game is a daily challenge, its date. A replay that names no date is compared with today's
 * challenge and yesterday's.
 */
export function dayOf(replay: Replay, nowMs: number): string | undefined {
  const describe = (game: Setup & { seed: number }): string =>
    `${setupKey(game)} on seed ${game.seed}`;
  const challenge = (date: string): string => describe(challengeOf(date, nowMs));
  const { daily } = replay;
  const played = describe(replay);
  if (!daily) {
    return [utcDate(nowMs), utcDate(nowMs - DAY_MS)].find((date) => challenge(date) === played);
  }
  if (challenge(daily) === played) return daily;
  throw new Refusal(
    "daily-mismatch",
    `replay: it is ${played}, but the challenge of ${daily} is ${challenge(daily)}`,
  );
}
