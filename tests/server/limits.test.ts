import { expect, onTestFinished, test, vi } from "vitest";
import { FairQueue } from "../../web/server/check/fair_queue.ts";
import { CheckPool } from "../../web/server/check/pool.ts";
import { createApp } from "../../web/server/http/app.ts";
import { readBody } from "../../web/server/http/body.ts";
import { clientOf, forwardedAddress } from "../../web/server/http/clients.ts";
import { RateLimit } from "../../web/server/http/rate_limit.ts";
import { ShutdownGate } from "../../web/server/http/shutdown_gate.ts";
import { ROOM_LIMITS } from "../../web/server/rooms/limits.ts";
import { Rooms } from "../../web/server/rooms/rooms.ts";
import { scratchFolder } from "../support/cli.ts";
import { expectRefusal, startSite } from "./client.ts";
import { SHORT_LEADERBOARD, shortGame } from "./games.ts";

function poolWith(limits) {
  const pool = new CheckPool({ threads: 1, ...limits });
  onTestFinished(() => pool.close());
  return pool;
}

async function outcomes(pool, clients) {
  const body = new TextEncoder().encode(JSON.stringify({ name: "A", replay: await shortGame(1) }));
  const checks = [...clients].map((client) => pool.check(client, { body, nowMs: Date.now() }));
  return Promise.all(checks.map((check) => check.then(() => "ok", ({ code }) => code)));
}

function withFakeTimers() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
}

test("sending and reading are limited apart, and the page and health not at all", async () => {
  const site = await startSite({ rateLimit: 2 });
  const replay = await shortGame(1);
  const from = (n) => ({ "X-Forwarded-For": `192.0.2.${n}` });
  expect((await site.send("Ann", replay, from(1))).status).toBe(201);
  expect((await site.send("Ann", replay, from(2))).status).toBe(200);
  const refused = await site.send("Ann", replay, from(3));
  expectRefusal(refused, 429, "rate-limited", "2 a minute");
  expect(refused.headers.get("Retry-After")).toMatch(/^[1-9]\d?$/);

  const statuses = [];
  for (
    const path of [
      `api/scores?${SHORT_LEADERBOARD}`,
      "api/replays/1",
      "api/replays/1",
      "",
      "healthz",
    ]
  ) {
    statuses.push((await site.request(path)).status);
  }
  expect(statuses).toEqual([200, 200, 429, 200, 200]);
});

test("behind a trusted proxy, the client is the address that the proxy added", async () => {
  const site = await startSite({ rateLimit: 1, trustProxy: true });
  const statuses = [];
  for (const forwarded of ["192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.1"]) {
    const headers = { "X-Forwarded-For": forwarded };
    statuses.push((await site.request("api/scores?mode=classic", { headers })).status);
  }
  expect(statuses).toEqual([200, 200, 429]);
});

test("addresses are read in each spelling, and an IPv6 network is one client", () => {
  expect(["192.0.2.1:80", "[2001:db8::1]:80", "x, ::1", "unknown", undefined].map(forwardedAddress))
    .toEqual(["192.0.2.1", "2001:db8::1", "::1", undefined, undefined]);
  expect(clientOf("::ffff:192.0.2.1")).toBe("192.0.2.1");
  expect(clientOf("2001:db8::1")).toBe(clientOf("2001:0DB8:0:0:1:2:3:4"));
  expect(clientOf("fe80::1%eth0")).toBe(clientOf("fe80::2"));
  expect(clientOf("::ffff:c000:201")).toBe("192.0.2.1");
  expect(clientOf("2001:db8::1")).not.toBe(clientOf("2001:db8::1:0:0:0:1"));
});

test("a client may go on when Retry-After has passed", () => {
  const limit = new RateLimit(1, "scores");
  limit.take("a", 0);
  expect(() => limit.take("a", 45_500)).toThrow(expect.objectContaining({ retryAfterS: 15 }));
  expect(() => limit.take("a", 60_500)).not.toThrow();
});

test("clients take turns in the queue", () => {
  const queue = new FairQueue();
  for (const item of ["a1", "a2", "a3", "b1", "c1", "b2"]) queue.push(item[0], item);
  expect(Array.from({ length: 7 }, () => queue.shift()))
    .toEqual(["a1", "b1", "c1", "a2", "b2", "a3", undefined]);
});

test("the queue is bounded for each client, in all, and in time", async () => {
  const pool = poolWith({ waiting: 3, waitingPerClient: 2 });
  expect(await outcomes(pool, "aaaabc")).toEqual(["ok", "ok", "ok", "busy", "ok", "busy"]);
  expect(await outcomes(pool, "c")).toEqual(["ok"]);
  expect(await outcomes(poolWith({ waitMs: 0 }), "ab")).toEqual(["ok", "busy"]);
});

test("a full queue answers 503 with Retry-After", async () => {
  const checks = poolWith({ threads: 0, waiting: 0 });
  const app = await createApp({
    rooms: new Rooms(ROOM_LIMITS, () => {}),
    checks,
    gate: new ShutdownGate(),
    pageFolder: scratchFolder(),
    embedders: [],
    log() {},
    rateLimit: 0,
  });
  const visit = { incoming: { socket: { remoteAddress: "127.0.0.1" } } };
  const { status, headers } = await app.request("/api/scores", { method: "POST" }, visit);
  expect([status, headers.get("Retry-After")]).toEqual([503, "5"]);
});

test("a check past its time is stopped, and a new thread takes over", async () => {
  const pool = poolWith({});
  withFakeTimers();
  const late = pool.check("a", { body: new Uint8Array(), nowMs: 0 });
  await Promise.resolve();
  vi.advanceTimersByTime(20_000);
  await expect(late).rejects.toThrow("took over 20 s");
  expect(await outcomes(pool, "a")).toEqual(["ok"]);
});

test("a body that stalls is given up", async () => {
  withFakeTimers();
  const reading = readBody({ body: new ReadableStream(), headers: new Headers() });
  vi.advanceTimersByTime(60_000);
  await expect(reading).rejects.toThrow("within 60 s");
});
