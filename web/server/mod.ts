import { atMost } from "./at_most.ts";
import { CheckPool } from "./check/pool.ts";
import { type AppSettings, createApp } from "./http/app.ts";
import { Door } from "./http/door.ts";
import { listen, type Listener } from "./http/listen.ts";

export interface ServerSettings extends Omit<AppSettings, "checks" | "door"> {
  readonly host: string;
  readonly port: number;
}

/** How long a stop waits for requests under way. Supervisors commonly kill after ten seconds. */
const GRACE_MS = 5000;
const LAST_ANSWERS_MS = 1000;

/** Serves the page and the leaderboard. The store stays the caller's to close. */
export async function startServer(settings: ServerSettings): Promise<Listener> {
  const checks = new CheckPool();
  const door = new Door();
  const app = await createApp({ ...settings, checks, door });
  const listener = listen(settings.host, settings.port, app.fetch);
  return {
    urls: listener.urls,
    async stop() {
      await atMost(GRACE_MS, door.close());
      checks.close();
      await atMost(LAST_ANSWERS_MS, listener.stop());
    },
  };
}
