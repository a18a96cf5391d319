import { dailyChallenge, DAY_MS, seedOfDay, utcDate } from "../engine/daily.ts";
import type { Replay } from "../engine/replay/format.ts";
import { type Setup, setupKey } from "../engine/setup.ts";
import { Refusal } from "./refusal.ts";

/** Each day's seed is one that a random game could draw, so the days that are known must end. */
const KNOWN_DAYS = Date.UTC(2100, 0) / DAY_MS;

let daysBySeed: Map<number, number> | undefined;

function dateOfSeed(seed: number): string | undefined {
  daysBySeed ??= new Map(Array.from({ length: KNOWN_DAYS }, (_, day) => [seedOfDay(day), day]));
  const day = daysBySeed.get(seed);
  return day === undefined ? undefined : utcDate(day * DAY_MS);
}

/** The challenge of a day that has begun by the server's clock. */
export function challengeOf(date: string, nowMs: number): Setup & { seed: number } {
  const challenge = dailyChallenge(date);
  const today = utcDate(nowMs);
  if (date <= today) return challenge;
  throw new Refusal("daily-future", `daily is ${date}; it must be ${today} (UTC) or earlier`);
}

/** If a game is a daily challenge, its date, whether or not its replay names one. */
export function dayOf(replay: Replay, nowMs: number): string | undefined {
  const describe = (game: Setup & { seed: number }): string =>
    `${setupKey(game)} on seed ${game.seed}`;
  const played = describe(replay);
  const daily = replay.daily ?? dateOfSeed(replay.seed);
  if (!daily || (!replay.daily && describe(dailyChallenge(daily)) !== played)) return undefined;
  const challenge = describe(challengeOf(daily, nowMs));
  if (challenge === played) return daily;
  throw new Refusal(
    "daily-mismatch",
    `replay: it is ${played}, but the challenge of ${daily} is ${challenge}`,
  );
}
