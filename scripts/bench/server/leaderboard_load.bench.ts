// How many scores does a server take, and do its readers notice the heaviest?

import { SHARED_REPLAY_LIMITS } from "../../../web/scores/api.ts";
import { CHECK_LIMITS } from "../../../web/server/check/pool.ts";
import { type Figure, rounded } from "../report.ts";
import { percentile } from "../timing.ts";
import { largestArena, longestClassic, shortClassic } from "./games.ts";
import { call, readTimes } from "./reads.ts";
import { databases, serve } from "./setup.ts";

const SCORES = 1000;
const ROUNDS = 2;
const ROUND_MS = 1000;

/** Keeps `senders` submissions under way until `next` has no more. */
async function sendAll(
  url: string,
  senders: number,
  statuses: number[],
  next: () => string | undefined,
): Promise<void> {
  await Promise.all(Array.from({ length: senders }, async () => {
    for (let body; (body = next());) await call(`${url}api/scores`, statuses, body);
  }));
}

async function acceptedPerSecond(url: string, bodies: string[]): Promise<number> {
  const waiting = [...bodies];
  await sendAll(url, 16, [201], () => waiting.length > SCORES ? waiting.pop() : undefined);
  const startMs = performance.now();
  await sendAll(url, 16, [201], () => waiting.pop());
  return SCORES / (performance.now() - startMs) * 1000;
}

/** Idle and busy rounds take turns. A game sent again is checked again in full. */
async function slowdown(name: string, url: string, bodies: string[]): Promise<Figure> {
  const idle: number[] = [];
  const busy: number[] = [];
  let sent = 0;
  for (let round = 0; round < ROUNDS; round++) {
    idle.push(...await readTimes(url, ROUND_MS));
    let reading = true;
    const next = (): string | undefined => reading ? bodies[sent++ % bodies.length] : undefined;
    const sending = sendAll(url, CHECK_LIMITS.threads, [200, 201], next);
    busy.push(...await readTimes(url, ROUND_MS));
    reading = false;
    await sending;
  }
  const [idleMs, busyMs] = [percentile(idle, 99), percentile(busy, 99)];
  const detail = `${rounded(busyMs)} ms against ${rounded(idleMs)} ms idle; ${sent} checked`;
  return { name, value: busyMs / idleMs, unit: "×", atMost: 5, detail };
}

export default async function* (): AsyncIterable<Figure> {
  const short = await shortClassic(SCORES + 100);
  const heavy = {
    [`${SHARED_REPLAY_LIMITS.steps} steps of Classic`]: await longestClassic(20),
    "the largest Arena": await largestArena(),
  };
  for (const [name, make] of databases()) {
    await using scratch = await make();
    await using server = await serve(scratch.db);
    const value = await acceptedPerSecond(server.url, short);
    yield { name: `${name}: scores accepted`, value, unit: "a second", detail: "16 senders" };
    // Warms up, so that compiling does not pad the idle figure.
    await readTimes(server.url, ROUND_MS);
    for (const [game, bodies] of Object.entries(heavy)) {
      const title = `${name}: 99th percentile of reads while checking ${game}`;
      yield await slowdown(title, server.url, bodies);
    }
  }
}
