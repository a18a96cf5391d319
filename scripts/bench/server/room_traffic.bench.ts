// How much is a player sent in the fullest room?

import { setTimeout as delay } from "node:timers/promises";
import { MOST_PLAYERS } from "../../../web/rooms/protocol.ts";
import { ROOM_LIMITS } from "../../../web/server/rooms/limits.ts";
import { type Figure, rounded } from "../report.ts";
import { gatherCrowd } from "./room_crowd.ts";
import { makeRoom, RoomPlayer } from "./room_players.ts";
import { scratchSqlite, serve } from "./setup.ts";

const SECONDS = 10;
/** IPv4, and TCP with timestamps. */
const PACKET_HEADER_BYTES = 52;

export default async function* (): AsyncIterable<Figure> {
  await using scratch = await scratchSqlite();
  for (const ms of [100, 40]) {
    await using server = await serve(scratch.db);
    const start = await makeRoom(server.url, "FULL", { size: 512, rivals: 4095, ms });
    using _crowd = await gatherCrowd({
      url: server.url,
      codes: ["FULL"],
      eachRoom: MOST_PLAYERS - 1,
    });
    const player = await RoomPlayer.join(server.url, "FULL", "Measured");
    await start();
    await delay(ROOM_LIMITS.countdownMs);
    const [bytesBefore, startMs] = [player.bytesReceived, performance.now()];
    await delay(1000 * SECONDS);
    const tookMs = performance.now() - startMs;
    if (player.lateMs.length < 0.9 * tookMs / ms) throw new Error("steps are missing");
    const value = (player.bytesReceived - bytesBefore) / tookMs;
    yield {
      name:
        `Traffic to a player among ${MOST_PLAYERS} simulated and 4,095 rivals, at ${ms} ms a step`,
      value,
      unit: "KB a second",
      atMost: 3,
      detail: `${rounded(value + PACKET_HEADER_BYTES / ms)} with each step's TCP and IP headers`,
    };
  }
}
