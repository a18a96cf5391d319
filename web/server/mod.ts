import { atMost } from "./at_most.ts";
import { CheckPool } from "./check/pool.ts";
import { type AppSettings, createApp } from "./http/app.ts";
import type { Listener } from "./http/listen.ts";
import { ShutdownGate } from "./http/shutdown_gate.ts";

export type ServerSettings = Omit<AppSettings, "checks" | "gate">;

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
  listener.answerWith((await createApp({ ...settings, checks, gate })).fetch);
  return {
    async stop() {
      await atMost(GRACE_MS, gate.close());
      checks.close();
      await atMost(LAST_ANSWERS_MS, listener.stop());
    },
  };
}
