// How many players does one server keep in time, and do the leaderboard's readers notice?

import { setTimeout as delay } from "node:timers/promises";
import { ROOM_LIMITS } from "../../../web/server/rooms/limits.ts";
import { type Figure, rounded } from "../report.ts";
import { percentile } from "../timing.ts";
import { shortClassic } from "./games.ts";
import { call, readTimes } from "./reads.ts";
import { gatherCrowd } from "./room_crowd.ts";
import { makeRoom, RoomPlayer } from "./room_players.ts";
import { scratchSqlite, serve } from "./setup.ts";

/** The first is the target. The last is near the server's limit of sockets. */
const ROOM_COUNTS = [40, 60, 80, 120, 160];
const PLAYERS_A_ROOM = 25;
const OPTIONS = { size: 64, rivals: 20, ms: 100 };
const MEASURED_MS = 10_000;
const LEAST_IN_TIME = 99;

interface Outcome {
  readonly players: number;
  readonly percentInTime: number;
  readonly lateMs: number;
  readonly idleReadMs: number;
  readonly busyReadMs: number;
}

/**
 * A step is timed as it reaches the player who joined its room last, and so is sent it last.
 * That is later than it was sent, so the figure errs against the server.
 */
async function measure(rooms: number): Promise<Outcome> {
  await using scratch = await scratchSqlite();
  await using server = await serve(scratch.db);
  const { url } = server;
  for (const body of await shortClassic(20)) await call(`${url}api/scores`, [201], body);
  // Warms up, so that compiling does not pad the idle figure.
  await readTimes(url, MEASURED_MS / 5);
  const idle = await readTimes(url, MEASURED_MS / 2);

  const codes = Array.from({ length: rooms }, (_, number) => `ROOM${number}`);
  const starts = await Promise.all(codes.map((code) => makeRoom(url, code, OPTIONS)));
  using _crowd = await gatherCrowd({ url, codes, eachRoom: PLAYERS_A_ROOM - 1 });
  const timed = await Promise.all(codes.map((code) => RoomPlayer.join(url, code, "Timed")));
  for (const player of timed) await player.setClock();
  // Hosts do not start in step with each other.
  await Promise.all(starts.map((start) => delay(1000 * Math.random()).then(start)));
  await delay(ROOM_LIMITS.countdownMs);
  const busy = await readTimes(url, MEASURED_MS);

  const lateMs = timed.flatMap((player) => player.lateMs);
  const dueSteps = Math.max(lateMs.length, rooms * (MEASURED_MS / OPTIONS.ms - 1));
  return {
    players: rooms * PLAYERS_A_ROOM,
    percentInTime: 100 * lateMs.filter((ms) => ms <= OPTIONS.ms / 5).length / dueSteps,
    lateMs: percentile(lateMs, 99),
    idleReadMs: percentile(idle, 99),
    busyReadMs: percentile(busy, 99),
  };
}

export default async function* (): AsyncIterable<Figure> {
  let outcome = await measure(ROOM_COUNTS[0]);
  yield {
    name: `Steps within a fifth of a step, for ${outcome.players} simulated players in ${
      ROOM_COUNTS[0]
    } rooms`,
    value: outcome.percentInTime,
    unit: "%",
    atLeast: LEAST_IN_TIME,
    detail: `the 99th percentile is ${rounded(outcome.lateMs)} ms late`,
  };
  yield {
    name: "99th percentile of the leaderboard's reads meanwhile",
    value: outcome.busyReadMs / outcome.idleReadMs,
    unit: "×",
    atMost: 5,
    detail: `${rounded(outcome.busyReadMs)} ms against ${rounded(outcome.idleReadMs)} ms idle`,
  };
  let most = 0;
  for (let next = 1; outcome.percentInTime >= LEAST_IN_TIME; next++) {
    most = outcome.players;
    if (next === ROOM_COUNTS.length) break;
    outcome = await measure(ROOM_COUNTS[next]);
  }
  yield {
    name: `The most players for whom ${LEAST_IN_TIME}% are in time`,
    value: most,
    unit: "players",
    detail: `the last try had ${rounded(outcome.percentInTime)}% with ${outcome.players}`,
  };
}
