import { atMost } from "./at_most.ts";
import { CheckPool } from "./check/pool.ts";
import { type AppSettings, createApp } from "./http/app.ts";
import type { Listener } from "./http/listen.ts";
import { LiveBoards } from "./http/live.ts";
import { ShutdownGate } from "./http/shutdown_gate.ts";

export type ServerSettings = Omit<AppSettings, "checks" | "gate" | "live">;

/** How long a stop waits for requests under way. Supervisors commonly kill after ten seconds. */
const GRACE_MS = 5000;
const LAST_ANSWERS_MS = 1000;

/** Serves the page and the leaderboard. The store stays the caller's to close. */
export async function startServer(
  listener: Listener,
  settings: ServerSettings,
): Promise<{ stop(): Promise<void> }> {
  const checks = new CheckPool();
  const gate = new ShutdownGate();
  const live = new LiveBoards(settings.store, {
    // A stream is never idle, so it would not give way to a request.
    streams: Math.floor(listener.mostConnections / 2),
    ...(settings.rateLimit === 0 && { streamsPerClient: Infinity }),
  });
  listener.answerWith((await createApp({ ...settings, checks, gate, live })).fetch);
  return {
    async stop() {
      await atMost(GRACE_MS, gate.close());
      live.close();
      checks.close();
      await atMost(LAST_ANSWERS_MS, listener.stop());
    },
  };
}
