// Do open leaderboards slow the sending of scores?

import { connect, type Socket } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { type Figure, rounded } from "../report.ts";
import { percentile } from "../timing.ts";
import { shortClassic } from "./games.ts";
import { databases, serve } from "./setup.ts";

const READERS = 1000;
const ROUNDS = 3;
const SCORES_A_ROUND = 300;
const WARM_UP_SCORES = 200;

/** The worst case: all watch the leaderboard that the scores go on, and each score changes it. */
const LIVE = "/api/live?mode=classic&level=1&walls=true&each=best";

interface Reader {
  readonly socket: Socket;
  pages: number;
}

/** A bare socket, so that the benchmark's own reading weighs little on the times that it takes. */
function openReader(url: string): Promise<Reader> {
  const { hostname, port } = new URL(url);
  const reader = { socket: connect(Number(port), hostname), pages: 0 };
  reader.socket.write(`GET ${LIVE} HTTP/1.1\r\nHost: bench\r\n\r\n`);
  return new Promise((resolve, reject) => {
    reader.socket.on("error", reject).on("data", (bytes) => {
      if (bytes.includes("data: ")) reader.pages++;
      else if (bytes.includes('"error"')) reject(new Error(String(bytes)));
      resolve(reader);
    });
  });
}

/** The time that each takes. They are paced, so that a round spans several updates. */
async function sendTimes(url: string, bodies: string[]): Promise<number[]> {
  const times: number[] = [];
  for (const body of bodies) {
    const startMs = performance.now();
    const response = await fetch(`${url}api/scores`, { method: "POST", body });
    const text = await response.text();
    if (response.status !== 201) throw new Error(`${response.status}: ${text}`);
    times.push(performance.now() - startMs);
    await delay(5);
  }
  return times;
}

export default async function* (): AsyncIterable<Figure> {
  const games = await shortClassic(WARM_UP_SCORES + 2 * ROUNDS * SCORES_A_ROUND);
  for (const [name, make] of databases()) {
    await using scratch = await make();
    await using server = await serve(scratch.db);
    const bodies = [...games];
    await sendTimes(server.url, bodies.splice(0, WARM_UP_SCORES));
    const [alone, watched]: number[][] = [[], []];
    let fewestUpdates = Infinity;
    for (let round = 0; round < ROUNDS; round++) {
      alone.push(...await sendTimes(server.url, bodies.splice(0, SCORES_A_ROUND)));
      const readers: Reader[] = [];
      while (readers.length < READERS) readers.push(await openReader(server.url));
      watched.push(...await sendTimes(server.url, bodies.splice(0, SCORES_A_ROUND)));
      fewestUpdates = Math.min(fewestUpdates, ...readers.map(({ pages }) => pages - 1));
      for (const { socket } of readers) socket.destroy();
      // Their closing must not pad the next round's figure.
      await delay(500);
    }
    if (fewestUpdates < 1) throw new Error(`${name}: a reader was never updated`);
    const [aloneMs, watchedMs] = [percentile(alone, 99), percentile(watched, 99)];
    yield {
      name: `${name}: 99th percentile of sending, with ${READERS} open leaderboards against none`,
      value: watchedMs / aloneMs,
      unit: "×",
      atMost: 2,
      detail: `${rounded(watchedMs)} ms against ${rounded(aloneMs)} ms; ` +
        `each reader had at least ${fewestUpdates} updates a round`,
    };
  }
}
