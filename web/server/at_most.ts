import { setTimeout as delay } from "node:timers/promises";

/** Waits for `work`, but no longer than `ms`. */
export function atMost<Result>(ms: number, work: Promise<Result>): Promise<Result | undefined> {
  const done = new AbortController();
  return Promise.race([work, delay(ms, undefined, done)]).finally(() => done.abort());
}
