import { setTimeout as delay } from "node:timers/promises";

/** Waits for `work`, but no longer than `ms`. */
export async function atMost(ms: number, work: Promise<unknown>): Promise<void> {
  const done = new AbortController();
  await Promise.race([work, delay(ms, undefined, done)]).finally(() => done.abort());
}
