import { expect, test } from "vitest";
import { upTo } from "../../support/property.ts";
import { eventually, keyOf, refusal, startRoom, visit } from "./visitors.ts";

test("everyone hears who comes, loses their connection and leaves", async () => {
  const room = await startRoom();
  const watcher = await room.enter();
  const [ann, ben] = [await room.join(" <b>Ann</b> "), await room.join("Ben")];
  expect(watcher.answer).toMatchObject({ type: "welcome", isHost: false, players: [] });
  expect(ben.answer).toMatchObject({ you: 2, players: [{ name: "<b>Ann</b>" }, { name: "Ben" }] });
  ann.socket.terminate();
  ben.send({ type: "leave" });
  await eventually(() =>
    expect([...watcher.players.values()]).toEqual([
      { id: 1, name: "<b>Ann</b>", connected: false, isHost: false, score: 0, points: 0 },
    ])
  );
  expect((await room.join("Ben")).answer.you).toBe(3);
});

test("a hello that cannot be let in is told why", async () => {
  const room = await startRoom();
  await room.join("Ann");
  for (
    const [hello, code, words] of [
      [{ version: 0, name: 7 }, "version", "reload"],
      [{ name: "" }, "name", "empty"],
      [{ name: "a\u202eb" }, "name", "direction"],
      [{ name: "a".repeat(16) }, "name", "too long"],
      [{ name: "ＡNN" }, "name-taken", "another"],
      [{ name: "Ben", playerKey: "short" }, "bad-message", "playerKey"],
    ]
  ) {
    const visitor = await room.enter(hello);
    expect(visitor.answer).toEqual(refusal(code, true, words));
    await visitor.closed;
  }
  expect((await visit(room.site.url, "NONE")).answer).toEqual(refusal("no-room", true));
  expect((await room.read()).players).toHaveLength(1);
});

test("a second connection with a player's key replaces the first", async () => {
  const room = await startRoom();
  const [first, second] = [await room.join("Ann"), await room.join("Ann")];
  expect(await first.next("refused")).toEqual(refusal("replaced", true));
  await first.closed;
  expect(second.answer.you).toBe(first.answer.you);
  expect((await room.read()).players).toMatchObject([{ connected: true }]);
});

test("only a host's key runs the room", async () => {
  const room = await startRoom();
  const ann = await room.enter({ name: "Ann", hostKey: keyOf("guess") });
  expect(ann.answer.isHost).toBe(false);
  for (const type of ["choose", "start", "stop", "lock", "remove"]) {
    ann.send({ type, game: { mode: "rush" }, locked: true, player: 1 });
    expect(await ann.next("refused")).toEqual(refusal("not-host", false, type));
  }
  expect(await room.read()).toMatchObject({
    phase: "lobby",
    mode: "party",
    locked: false,
    players: [{}],
  });
});

test("a host's commands take effect in order, and a bad game changes nothing", async () => {
  const room = await startRoom();
  const host = await room.host();
  host.send({ type: "choose", game: { mode: "classic", options: { level: 12 } } });
  expect(await host.next("refused")).toEqual(refusal("bad-game", false, "1 to 9"));
  host.send({ type: "choose", game: { mode: "rush", race: { seconds: 60, tries: "one" } } });
  host.send({ type: "start" });
  host.send({ type: "choose", game: { mode: "party" } });
  expect((await host.next("round")).round.game)
    .toEqual({ mode: "rush", options: { size: "small" }, race: { seconds: 60, tries: "one" } });
  expect(await host.next("refused")).toEqual(refusal("bad-message", false, "under way"));
});

test("a locked room takes back its players, and watchers, but nobody new", async () => {
  const room = await startRoom();
  const [host] = [await room.host(), await room.join("Ann")];
  host.send({ type: "lock", locked: true });
  expect((await host.next("room")).room.locked).toBe(true);
  expect((await room.join("Ben")).answer).toEqual(refusal("locked", true));
  expect((await room.join("Ann")).answer.you).toBe(1);
  expect((await room.enter()).answer.type).toBe("welcome");
  host.send({ type: "lock", locked: false });
  await host.next("room");
  expect((await room.join("Ben")).answer.type).toBe("welcome");
});

test("a removed player can return with neither their key nor their name", async () => {
  const room = await startRoom();
  const [host, rude] = [await room.host(), await room.join("Rude")];
  host.send({ type: "remove", player: rude.answer.you });
  expect(await rude.next("refused")).toEqual(refusal("removed", true));
  for (const hello of [{ name: "Kind", playerKey: keyOf("Rude") }, { name: "RUDE" }]) {
    expect((await room.enter(hello)).answer).toEqual(refusal("removed", true));
  }
  expect((await room.read()).players).toEqual([]);
});

test("when the host stays away the earliest player is made host too, and the first key holds", async () => {
  const room = await startRoom(undefined, { hostAwayMs: 100 });
  const [ann, ben] = [await room.join("Ann"), await room.join("Ben")];
  await new Promise((resolve) => setTimeout(resolve, 300));
  expect(ann.all("host"), "no host has been connected yet").toEqual([]);

  (await room.enter({ name: "Host", hostKey: room.hostKey })).socket.terminate();
  const { hostKey } = await ann.next("host");
  await eventually(() => expect(ben.named("Ann").isHost).toBe(true));
  ann.send({ type: "remove", player: ben.named("Host").id });
  expect(await ann.next("refused")).toEqual(refusal("not-host", false, "first host"));
  expect((await room.start(hostKey)).status).toBe(200);

  const host = await room.host();
  host.send({ type: "remove", player: ann.answer.you });
  await ann.closed;
  expect((await room.start(hostKey)).status).toBe(403);
  expect(ben.all("host")).toEqual([]);
});

test("a room takes 100 players, and one who has long been away gives way", async () => {
  const room = await startRoom(undefined, { placeKeptMs: 0, watchers: 1 });
  const players = await Promise.all(upTo(100).map((number) => room.join(`P${number}`)));
  expect((await room.join("Late")).answer).toEqual(refusal("full", true, "100 players"));
  players[7].socket.terminate();
  await eventually(() => expect(players[0].named("P7").connected).toBe(false));
  const late = await room.join("Late");
  expect([late.players.size, late.named("P7")]).toEqual([100, undefined]);

  expect((await room.enter()).answer.type).toBe("welcome");
  expect((await room.enter()).answer).toEqual(refusal("full", true, "watchers"));
  expect((await room.host()).answer.type).toBe("welcome");
});
