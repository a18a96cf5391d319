import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../../web/server/http/listen.ts";
import { MIB } from "../../../web/server/rooms/limits.ts";
import { serve } from "../../support/cli.ts";
import { upTo } from "../../support/property.ts";
import { clientOf, expectRefusal } from "../client.ts";
import {
  eventually,
  makeRoom,
  openSocket,
  QUICK_PARTY,
  refusal,
  startRoom,
  startRoomSite,
  steps,
  visit,
} from "./visitors.ts";

const BEHIND_PROXY = { trustProxy: true, rateLimit: 600 };
const from = (number) => ({ headers: { "X-Forwarded-For": `192.0.2.${number}` } });

function put(site, code, client, game = QUICK_PARTY) {
  return site.request(`api/rooms/${code}`, {
    method: "PUT",
    body: JSON.stringify(game),
    ...from(client),
  });
}

test("rooms are limited in all and for each client, and so are changes to them", async () => {
  const site = await startRoomSite({ rooms: 2, roomsPerClient: 1, changes: 2 }, BEHIND_PROXY);
  expect((await put(site, "AAAA", 1)).status).toBe(201);
  // Not 409, which would let it go on guessing codes.
  expectRefusal(await put(site, "AAAA", 1), 503, "busy", "this address");
  expectRefusal(await put(site, "BBBB", 1), 429, "rate-limited", "changes");
  expect((await put(site, "BBBB", 2)).status).toBe(201);
  expectRefusal(await put(site, "CCCC", 3), 503, "busy", "2 rooms");
});

test("past its wrong codes a client gets in only with a key, and others are not held up", async () => {
  const room = await startRoom(QUICK_PARTY, { wrongCodes: 2 }, BEHIND_PROXY);
  const { site } = room;
  await room.join("Ann");
  expect((await site.request("api/rooms/NONE")).status).toBe(404);
  expect((await visit(site.url, "NONE")).answer.code).toBe("no-room");
  for (const code of ["NONE", "ABCD"]) {
    expectRefusal(await site.request(`api/rooms/${code}`), 429, "rate-limited", "wrong codes");
    expect((await visit(site.url, code)).answer).toEqual(refusal("too-many-tries", true));
  }
  for (
    const visitor of [await room.join("Ann"), await room.host(), await room.enter({}, from(2))]
  ) {
    expect(visitor.answer.type).toBe("welcome");
  }
});

test("a class of 100 behind one address, each mistyping the code twice, all get in", async () => {
  const room = await startRoom(QUICK_PARTY, {}, { rateLimit: 600 });
  await Promise.all(
    upTo(100).map(async (number) => {
      await room.site.request("api/rooms/ABCE");
      await visit(room.site.url, "ABCF");
      expect((await room.join(`P${number}`)).answer.type).toBe("welcome");
    }),
  );
});

test.each([
  ["memory", { memoryBytes: 3.5 * MIB }, { size: 1024, seconds: 5 }],
  ["work", { workMs: 20 }, { size: 400, rivals: 3000, ms: 40, players: 1 }],
])(
  "a round that the %s left cannot hold is refused until another ends",
  async (word, limits, options) => {
    const site = await startRoomSite({ ...limits, roundShare: 1, countdownMs: 60_000 });
    const rooms = [];
    for (const code of ["AAAA", "BBBB", "CCCC"]) {
      rooms.push(
        await makeRoom(site, { mode: "party", options }, code),
      );
    }
    for (const room of rooms.slice(0, 2)) expect((await room.start()).status).toBe(200);
    expectRefusal(await rooms[2].start(), 503, "busy", word);
    const host = await rooms[0].host();
    host.send({ type: "stop" });
    await host.until("lobby");
    expect((await rooms[2].start()).status).toBe(200);
  },
);

test("a race that cannot hold everyone's game is refused before it starts, and a latecomer waits", async () => {
  const room = await startRoom({ mode: "expanse" }, { memoryBytes: 6 * MIB });
  const [host, ann] = [await room.host(), await room.join("Ann"), await room.join("Ben")];
  await room.start();
  const cat = await room.join("Cat");
  expect(await cat.next("refused")).toEqual(refusal("busy", false, "wait for the next"));
  host.send({ type: "stop" });
  host.send({ type: "start" });
  expect(await host.next("refused")).toEqual(refusal("bad-game", false, "2 of these games, not 3"));
  ann.send({ type: "leave" });
  await ann.closed;
  expect((await room.start()).status).toBe(200);
});

test("a racer who leaves frees their game's memory for another room at once", async () => {
  const site = await startRoomSite({ memoryBytes: 3.25 * MIB, roundShare: 1 });
  const first = await makeRoom(site, { mode: "expanse" }, "AAAA");
  const second = await makeRoom(site, { mode: "expanse" }, "BBBB");
  const [ann] = [await first.join("Ann"), await first.join("Ben"), await second.join("Cat")];
  expect((await first.start()).status).toBe(200);
  expectRefusal(await second.start(), 503, "busy", "memory");
  ann.send({ type: "leave" });
  await ann.closed;
  expect((await second.start()).status).toBe(200);
});

test("a room that closes frees its game, its round and its last replay", async () => {
  const room = await startRoom();
  const { budget } = room.site.rooms;
  const host = await room.host();
  await room.start();
  host.send({ type: "stop" });
  await host.until("over");
  await room.start();
  expect(budget.used.workMs).toBeGreaterThan(0);
  await room.site.stop();
  expect(budget.used).toEqual({ bytes: 0, workMs: 0 });
});

test("a socket that floods, or sends too much at once, is closed while its room plays on", async () => {
  const room = await startRoom(QUICK_PARTY, { messageBurst: 50, messagesPerSecond: 1 });
  const ann = await room.join("Ann");
  await room.start();
  for (
    const [misbehave, code] of [
      [({ send }) => upTo(200).forEach(() => send({ type: "catch-up" })), "too-fast"],
      [({ socket }) => upTo(200).forEach(() => socket.ping()), "too-fast"],
      [({ send }) => send({ type: "ping", sentAtMs: 0, more: "x".repeat(70_000) }), "bad-message"],
      [({ socket }) => socket.send("x".repeat(MIB), { fin: false }), "bad-message"],
      [({ socket }) => socket.send(new Uint8Array(4)), "bad-message"],
      [({ send }) => send({ type: "input", round: 1, step: 1, input: "leave" }), "bad-message"],
    ]
  ) {
    const visitor = await room.join("Ben");
    misbehave(visitor);
    expect(await visitor.next("refused")).toEqual(refusal(code, true));
    expect(visitor.all("round").length).toBeLessThan(10);
  }
  await steps(ann, 2);
});

test("sockets are limited in all and for each client", async () => {
  const room = await startRoom(QUICK_PARTY, { sockets: 2, socketsPerClient: 1 }, BEHIND_PROXY);
  const answers = [];
  for (const client of [1, 1, 2, 3]) answers.push((await room.enter({}, from(client))).answer);
  const [welcome, busy] = [expect.objectContaining({ type: "welcome" }), refusal("busy", false)];
  expect(answers).toEqual([welcome, busy, welcome, busy]);
});

test("a socket that says no hello is closed, and so is one that answers no ping", async () => {
  const room = await startRoom(QUICK_PARTY, { checksForHello: 20, checksInSilence: 25 });
  const quiet = await room.join("Quiet");
  await room.enter({ name: "Gone" }, { autoPong: false });
  expect(await (await openSocket(room.site.url, "ABCD")).next("refused")).toEqual(
    refusal("idle", false),
  );
  await eventually(() => expect(quiet.named("Gone").connected).toBe(false));
  await quiet.settle();
});

test("a reader that falls behind is dropped, and one that keeps up is not", async () => {
  const level = `length: 1\n.S.E\n${`${"#".repeat(1000)}\n`.repeat(1000)}`;
  const room = await startRoom({ mode: "trial", options: { level } });
  const [host, slow] = [await room.host(), await room.join("Slow")];
  slow.socket.pause();
  for (let sent = 0; (await room.read()).players[0].connected; sent++) {
    expect(sent).toBeLessThan(100);
    host.send({ type: "lock", locked: sent % 2 === 0 });
    await host.next("room");
  }
  expect(room.site.log).toContain("127.0.0.1 socket closed: too-slow");
  await host.settle();
});

test("an idle room closes, says so, and frees its code", async () => {
  const empty = await startRoom(QUICK_PARTY, { emptyRoomMs: 50 });
  await eventually(async () => expect((await empty.read()).code).toBe("not-found"));
  await makeRoom(empty.site);
  const ann = await (await startRoom(QUICK_PARTY, { idleRoomMs: 1000 })).join("Ann");
  expect(await ann.next("refused")).toEqual(refusal("idle", true));
});

test("the timeouts of requests do not cut a socket", async () => {
  const timeouts = { headersMs: 400, keepAliveMs: 100, stalledMs: 400 };
  const site = await startRoomSite({ checkMs: 60_000 }, {
    listener: await listen("127.0.0.1", 0, timeouts),
  });
  const ann = await (await makeRoom(site)).join("Ann");
  await new Promise((resolve) => setTimeout(resolve, 1500));
  await ann.settle();
});

test("coil serve has rooms with no set-up, keeps sockets through a flood of connections, and says when it stops", async () => {
  // That leaves 36 connections.
  const server = await serve([], { ulimit: "-n 200" });
  onTestFinished(() => server.stop("SIGKILL"));
  const room = await makeRoom(clientOf(server.url));
  const ann = await room.join("Ann");
  for (const _ of upTo(60)) {
    const idle = await Deno.connect({
      hostname: "127.0.0.1",
      port: Number(new URL(server.url).port),
    });
    onTestFinished(() => idle.close());
  }
  await room.enter();
  await ann.settle();
  expect(await server.stop()).toBe(0);
  expect(await ann.next("refused")).toEqual(refusal("stopping", true));
  expect(server.log()).toContain("only this machine can join rooms");
});
