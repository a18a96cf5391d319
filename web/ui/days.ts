// Days are UTC dates, as YYYY-MM-DD, so that a challenge changes at the same moment everywhere.

import { signal } from "@preact/signals";
import { dailyChallenge, DAY_MS, isDate, utcDate } from "../engine/daily.ts";
import type { Replay } from "../engine/replay/format.ts";
import { setupKey } from "../engine/setup.ts";
import { formatDate } from "./format.ts";

/** The clock is polled, as a timer set for midnight would be late after the device has slept. */
const POLL_MS = 1000;

let poll: ReturnType<typeof setInterval> | undefined;
const polledDay = signal(utcDate(Date.now()), {
  watched: () => poll = setInterval(() => polledDay.value = utcDate(Date.now()), POLL_MS),
  unwatched: () => clearInterval(poll),
});

/** A component that asks is rendered again at midnight. */
export function today(): string {
  void polledDay.value;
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
