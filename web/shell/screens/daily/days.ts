// Days are UTC dates, as YYYY-MM-DD, so that a challenge changes at the same moment everywhere.

import { useEffect, useState } from "preact/hooks";
import { dailyChallenge, DAY_MS, isDate, utcDate } from "../../../engine/daily.ts";
import type { Replay } from "../../../engine/replay/format.ts";
import { setupKey } from "../../../engine/setup.ts";
import { formatDate } from "../../texts/format.ts";

export function today(): string {
  return utcDate(Date.now());
}

export function dayAfter(date: string, days: number): string {
  return utcDate(Date.parse(date) + days * DAY_MS);
}

export function isPlayableDay(text: string): boolean {
  return isDate(text) && text <= today();
}

/** The day whose challenge a replay is. Anyone can write a date in a file, so it is checked. */
export function dailyOf(replay: Replay): string | undefined {
  if (!replay.daily || !isPlayableDay(replay.daily)) return undefined;
  const challenge = dailyChallenge(replay.daily);
  const isIt = challenge.seed === replay.seed && setupKey(challenge) === setupKey(replay);
  return isIt ? replay.daily : undefined;
}

export function formatDay(date: string): string {
  return formatDate(Date.parse(date), { dateStyle: "medium", timeZone: "UTC" });
}

export function dailyLink(date: string): string {
  return `#/daily/${date}`;
}

/** Today, also in a tab left open over midnight, or on a device that slept through it. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDate(today()), 10_000);
    return () => clearInterval(timer);
  }, []);
  return date;
}
