import { Refusal } from "../refusal.ts";

const WINDOW_MS = 60_000;

/** Past this many clients in one minute, the oldest are forgotten early. */
const MAX_CLIENTS = 100_000;

/** Allows each client a number of requests in the minute from its first. 0 allows any number. */
export class RateLimit {
  /** In the order in which their minutes end. */
  readonly #windows = new Map<string, { endMs: number; used: number }>();

  constructor(readonly perMinute: number, readonly what: string) {}

  /** Counts a request, or throws if the client has none left. */
  take(client: string, nowMs: number = performance.now()): void {
    if (this.perMinute === 0) return;
    for (const [oldest, { endMs }] of this.#windows) {
      if (endMs > nowMs && this.#windows.size < MAX_CLIENTS) break;
      this.#windows.delete(oldest);
    }
    const window = this.#windows.get(client) ?? { endMs: nowMs + WINDOW_MS, used: 0 };
    this.#windows.set(client, window);
    this.checkLeft(client, nowMs);
    window.used++;
  }

  /** Throws if the client has none left, and counts nothing. */
  checkLeft(client: string, nowMs: number = performance.now()): void {
    const window = this.#windows.get(client);
    if (!window || window.endMs <= nowMs || window.used < this.perMinute) return;
    const retryAfterS = Math.ceil((window.endMs - nowMs) / 1000);
    throw new Refusal(
      "rate-limited",
      `too many ${this.what}; the limit is ${this.perMinute} a minute, so wait ${retryAfterS} s`,
      { retryAfterS },
    );
  }
}
