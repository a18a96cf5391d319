import { setTimeout as delay } from "node:timers/promises";

const LEADERBOARD = "api/scores?mode=classic&level=1&walls=true&own=1";

export async function call(url: string, statuses: number[], body?: string): Promise<void> {
  const response = await fetch(url, { method: body ? "POST" : "GET", body });
  const text = await response.text();
  if (!statuses.includes(response.status)) throw new Error(`${response.status}: ${text}`);
}

/** The time that each read takes. They are paced, so that the reader itself is no load. */
export async function readTimes(url: string, forMs: number): Promise<number[]> {
  const times: number[] = [];
  for (const endMs = performance.now() + forMs; performance.now() < endMs; await delay(1)) {
    const startMs = performance.now();
    await call(url + LEADERBOARD, [200]);
    times.push(performance.now() - startMs);
  }
  return times;
}
