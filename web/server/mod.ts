import { atMost } from "./at_most.ts";
import { CheckPool } from "./check/pool.ts";
import { type AppSettings, createApp } from "./http/app.ts";
import type { Listener } from "./http/listen.ts";
import { LiveBoards } from "./http/live.ts";
import { ShutdownGate } from "./http/shutdown_gate.ts";
import { NO_CLIENT_LIMITS, ROOM_LIMITS, type RoomLimits } from "./rooms/limits.ts";
import { Rooms } from "./rooms/rooms.ts";
import { Sockets } from "./rooms/sockets.ts";

export interface ServerSettings
  extends Omit<AppSettings, "checks" | "gate" | "live" | "rooms" | "sockets" | "urlsForOthers"> {
  readonly roomLimits?: Partial<RoomLimits>;
}

/** How long a stop waits for requests under way. Supervisors commonly kill after ten seconds. */
const GRACE_MS = 5000;
const LAST_ANSWERS_MS = 1000;

/** Serves the page, the leaderboard and rooms. The store stays the caller's to close. */
export async function startServer(
  listener: Listener,
  settings: ServerSettings,
): Promise<{ readonly rooms: Rooms; stop(): Promise<void> }> {
  const checks = new CheckPool();
  const gate = new ShutdownGate();
  const live = new LiveBoards(settings.store, {
    // A stream is never idle, so it would not give way to a request.
    streams: Math.floor(listener.mostConnections / 2),
    ...(settings.rateLimit === 0 && { streamsPerClient: Infinity }),
  });
  const rooms = new Rooms({
    ...ROOM_LIMITS,
    // Nor would a socket, so a twentieth of the connections is left for requests.
    sockets: Math.floor(listener.mostConnections * 0.45),
    ...(settings.rateLimit === 0 && NO_CLIENT_LIMITS),
    ...settings.roomLimits,
  }, settings.log);
  const sockets = new Sockets(rooms);
  const { urlsForOthers } = listener;
  const app = await createApp({ ...settings, checks, gate, live, rooms, sockets, urlsForOthers });
  listener.answerWith(app.fetch);
  return {
    rooms,
    async stop() {
      const answered = gate.close();
      sockets.close();
      await atMost(GRACE_MS, answered);
      live.close();
      checks.close();
      await atMost(LAST_ANSWERS_MS, listener.stop());
    },
  };
}
