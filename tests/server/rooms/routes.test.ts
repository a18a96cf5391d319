import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { coil, scratchFolder } from "../../support/cli.ts";
import { expectRefusal } from "../client.ts";
import { follow, makeRoom, startRoom, startRoomSite } from "./visitors.ts";

function put(site, code, game) {
  const body = typeof game === "string" ? game : JSON.stringify(game);
  return site.request(`api/rooms/${code}`, { method: "PUT", body });
}

test("a room is made, joined, started and played to its end, and its replay passes coil verify", async () => {
  const room = await startRoom({ mode: "party", options: { seconds: 5, ms: 40, rivals: 5 } });
  const ann = await room.join("Ann");
  expect(await room.read()).toMatchObject({
    phase: "lobby",
    players: [{ name: "Ann", score: 0, connected: true }],
  });
  expectRefusal(await room.replay(), 404, "not-found", "has not finished");
  expectRefusal(await room.start("wrong"), 403, "wrong-key");
  expect(await room.start()).toMatchObject({ status: 200, body: { phase: "playing" } });
  expectRefusal(await room.start(), 409, "round-running");
  await ann.until("over");

  const game = await follow(ann);
  expect([game.steps, game.seats]).toEqual([125, 29]);
  expect(await room.read()).toMatchObject({
    phase: "over",
    players: [{ score: game.score, points: 1 }],
  });
  const file = join(scratchFolder(), "round.json");
  writeFileSync(file, JSON.stringify((await room.replay()).body));
  const { code, stdout } = await coil(["verify", file]);
  expect(code).toBe(0);
  expect(stdout).toContain(game.hash);
  expect(room.site.log.join()).not.toContain(room.hostKey);
});

test("of two who ask for one code at once, one gets it", async () => {
  const site = await startRoomSite();
  const answers = await Promise.all([1, 2].map(() => put(site, "ABCD", { mode: "party" })));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  expectRefusal(await put(site, "ABCD", { mode: "rush" }), 409, "room-taken");
});

test("lower case is redirected to a place that holds under any path", async () => {
  const site = await startRoomSite();
  for (const rest of ["", "/start", "/replay?a=b", "/socket"]) {
    const { status, headers } = await site.request(`api/rooms/abC1${rest}`, { redirect: "manual" });
    expect(status).toBe(308);
    expect(new URL(headers.get("Location"), `http://a/coil/api/rooms/abC1${rest}`).href)
      .toBe(`http://a/coil/api/rooms/ABC1${rest}`);
  }
  const room = await makeRoom(site, { mode: "party" }, "abc1");
  expect((await room.start()).status).toBe(200);
});

test.each([
  [{}, 34],
  [{ size: 11 }, 4],
  [{ size: 64 }, 100],
  [{ rivals: 33 }, 1],
  [{ size: 11, rivals: 3 }, 1],
  [{ size: 355, rivals: 4095 }, 100],
  [{ players: 3 }, 3],
])("Party with %j has %i seats", async (options, players) => {
  const room = await startRoom({ mode: "party", options });
  const watcher = await room.enter();
  expect(watcher.room.game.options.players).toBe(options.players);
  await room.start();
  expect((await watcher.next("round")).round.game.options.players).toBe(players);
});

test("what is wrong with a new room is named, and makes none", async () => {
  const site = await startRoomSite();
  const party = (options) => ({ mode: "party", options });
  for (
    const [game, status, code, words] of [
      ["", 400, "request", "not JSON"],
      ["[]", 400, "setup", "a list"],
      [{}, 400, "setup", "game is missing"],
      [{ mode: "chess" }, 400, "setup", '"chess"'],
      [{ mode: "party", option: {} }, 400, "setup", '"option"'],
      [party(null), 400, "setup", "options are null"],
      [party({ rivals: 4095 }), 400, "setup", "no seat on a board of size 32; size 355 has room"],
      [party({ rivals: 4096 }), 400, "setup", "0 to 4095"],
      [party({ size: 512, players: 101 }), 400, "setup", "1 to 100"],
      [{ mode: "party", tries: "one" }, 400, "setup", "no race"],
      [{ mode: "rush", tries: 2 }, 400, "setup", "one or any"],
      [{ mode: "rush", seconds: 0 }, 400, "setup", "5 to 3600"],
      [{ mode: "trial", options: { level: "#?#\n" } }, 400, "setup", "line 1"],
      [
        { mode: "sandbox", options: { width: 16384, height: 16384, foods: 2 ** 24 } },
        400,
        "setup",
        "smaller board",
      ],
      [" ".repeat(5e6), 413, "too-large", "bytes"],
    ]
  ) expectRefusal(await put(site, "ABCD", game), status, code, words);
  for (const code of ["ABC", "ABCDEFGHI", "AB-D", "stra%C3%9Fe"]) {
    expectRefusal(await put(site, code, party()), 400, "request", "4 to 8");
  }
  expectRefusal(await site.request("api/rooms/ABCD"), 404, "not-found", "no room");
  expectRefusal(await site.request("api/rooms/ABCD", { method: "DELETE" }), 405, "method");
  expectRefusal(await site.request("api/rooms/ABCD/socket"), 400, "request", "Upgrade");
});

test("a request that offers HTTP/2 is answered as any other", async () => {
  const { url } = await startRoomSite();
  const headers = { Connection: "Upgrade, HTTP2-Settings", Upgrade: "h2c" };
  const [response] = await once(get(`${url}healthz`, { headers, agent: false }), "response");
  expect(response.resume().statusCode).toBe(200);
});
