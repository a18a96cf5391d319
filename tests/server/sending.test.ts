import { expect, test } from "vitest";
import { verifyReplay } from "../../web/engine/replay/verify.ts";
import { MAX_BODY_BYTES } from "../../web/server/http/body.ts";
import { expectRefusal, startSite } from "./client.ts";
import { longGame, played, SHORT_LEADERBOARD, shortGame } from "./games.ts";

test("a person's and a bot's games are each entered on their own leaderboard", async () => {
  const site = await startSite();
  for (const [seed, player] of ["person", "bot"].entries()) {
    const replay = await shortGame(seed, { player });
    const { status, body } = await site.send(" Ann ", replay);
    const { player: _, ...entry } = body;
    expect({ status, ...body })
      .toMatchObject({ status: 201, rank: 1, name: "Ann", score: replay.score, player });
    expect(Math.abs(Date.parse(body.playedAt) - Date.now())).toBeLessThan(120_000);
    for (const period of ["all", "week"]) {
      expect(
        await site.leaderboard(
          `${SHORT_LEADERBOARD}&player=${player}&period=${period}&own=${body.id}`,
        ),
      )
        .toEqual({ entries: [entry], next: null, total: 1, own: entry });
    }
    const stored = (await site.request(`api/replays/${body.id}`)).body;
    expect((await verifyReplay(stored)).replay).toEqual(replay);
  }
});

test("the same game is entered once, however it is named, declared or spelled", async () => {
  const site = await startSite();
  const replay = await shortGame(1);
  expect(replay.inputs).toBe("12.");
  const first = await site.send("Ann", replay);
  const copies = [
    { inputs: "5.006.." },
    { inputs: "3L3R6." },
    { options: { walls: true, level: 1 } },
    { player: "bot" },
    { early: "2@15" },
    { note: "mine" },
  ];
  for (const copy of copies) {
    const { status, body } = await site.send("Bo", { ...replay, ...copy });
    expect({ status, body }).toEqual({ status: 200, body: first.body });
  }
  expect((await site.send("Ann", await shortGame(2))).status).toBe(201);
});

test("only the game is stored, in its one spelling", async () => {
  const site = await startSite();
  const replay = await shortGame(1);
  await site.send("Ann", { ...replay, inputs: "6L6R", advert: "<b>" });
  expect((await site.request("api/replays/1")).body).toEqual(replay);
});

test("a made-up or unranked game is refused with the reason, and not entered", async () => {
  const site = await startSite();
  const replay = await shortGame(1);
  const cases = [
    [{ score: 9999 }, 422, "replay-false", "claims score 9999"],
    [{ hash: "0".repeat(16) }, 422, "replay-false", "claims hash"],
    [{ inputs: "13.", steps: 13 }, 422, "replay-false", "claims steps 13"],
    [{ inputs: "12?" }, 400, "replay-unreadable", `"12?"`],
    [{ options: { level: 12 } }, 400, "replay-unreadable", "must be 1 to 9"],
    [{ format: 3 }, 400, "replay-newer", "format 3"],
    [{ inputs: "1000001.", steps: 1000001 }, 413, "replay-too-long", "limit is 1000000"],
    [{ inputs: ".".repeat(262145), steps: 262145 }, 413, "replay-too-long", "262144 bytes"],
    [{ player: "pilot" }, 422, "pilot", "autopilot"],
    [{ marks: ["chosen-seed"] }, 422, "marked", "chosen-seed"],
    [{ marks: ["practice"] }, 422, "marked", "practice"],
    [{ score: -5 }, 422, "negative-score", "0 or more"],
    [await played("classic", {}, 1, {}, ["up"]), 422, "unfinished", "still running"],
  ];
  for (const [change, ...refusal] of cases) {
    expectRefusal(await site.send("Ann", { ...replay, ...change }), ...refusal);
  }
  expect(await site.store.list({ order: "newest", limit: 1 })).toEqual([]);
});

test("a bot may choose its seed, and the longest allowed game is taken", async () => {
  const site = await startSite();
  const bots = await shortGame(1, { player: "bot", marks: ["chosen-seed"] });
  expect((await site.send("Bot", bots)).status).toBe(201);
  const longest = await longGame(1e6);
  expect(longest.steps).toBe(1e6);
  expect((await site.send("Ann", longest)).status).toBe(201);
});

test("a name is 1 to 15 characters as a reader counts them", async () => {
  const site = await startSite();
  const good = ["蛇".repeat(15), "👩‍👩‍👧‍👦".repeat(15), "e\u0301".repeat(15), "ثعبان", "<i>'\"&", "0"];
  for (const [seed, name] of good.entries()) {
    expect((await site.send(name, await shortGame(seed))).body.name).toBe(name.normalize());
  }
  const bad = {
    "name-empty": ["", " \u3000", "\u200b"],
    "name-too-long": ["x".repeat(16), `e${"\u0301".repeat(999)}`],
    "name-control": ["a\nb", "a\0", "a\u202eb", "\u001b[2J", "\ud800"],
    "name-stacked": [`e${"\u0301".repeat(255)}`],
    "request": [7, null, ["Ann"]],
  };
  const replay = await shortGame(99);
  for (const [code, names] of Object.entries(bad)) {
    for (const name of names) expectRefusal(await site.send(name, replay), 400, code, "name");
  }
});

test("a body that is not a submission is refused, and one from Notepad is read", async () => {
  const site = await startSite();
  const text = JSON.stringify({ name: "Zoë", replay: await shortGame(1) });
  const inLatin1 = Uint8Array.from(text, (character) => character.charCodeAt(0));
  for (const body of [undefined, "", "{", "null", "[]", "[".repeat(2e5), inLatin1]) {
    expectRefusal(await site.post(body), 400, "request", `must be {"name"`);
  }
  expectRefusal(await site.post(`{"name":"Ann"}`), 400, "request", "has no replay");
  expect((await site.post(`\ufeff${text}\r\n`)).body.name).toBe("Zoë");
});

test("a body past the limit is refused, whether or not it declares its length", async () => {
  const site = await startSite();
  const text = JSON.stringify({ name: "Ann", replay: await shortGame(1) });
  expect((await site.post(text.padEnd(MAX_BODY_BYTES))).status).toBe(201);
  for (const size of [MAX_BODY_BYTES + 1, 2e6]) {
    const body = text.padEnd(size);
    expectRefusal(await site.post(body), 413, "replay-too-long", "262144 bytes");
    expectRefusal(await site.post(new Blob([body]).stream()), 413, "replay-too-long");
  }
});
