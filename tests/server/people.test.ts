// A leaderboard of people: names, seeds, pauses, days and keys.

import { expect, onTestFinished, test, vi } from "vitest";
import { Dice } from "../../scripts/players/random.ts";
import { dailyChallenge } from "../../web/engine/daily.ts";
import { openGame } from "../../web/engine/open.ts";
import { leaderboardKey } from "../../web/server/store/leaderboards.ts";
import { parseCursor } from "../../web/server/store/ranking.ts";
import { coil } from "../support/cli.ts";
import { expectRefusal, startSite } from "./client.ts";
import { describeDatabases, openStore } from "./databases.ts";
import { landing, longGame, played, SHORT_LEADERBOARD, shortGame } from "./games.ts";

const KEY = "a-secret-of-thirty-two-letters-or-more";
const bearing = (key, method) => ({ method, headers: key && { Authorization: `Bearer ${key}` } });
const sendWithKey = (site, replay, key) => site.post(JSON.stringify({ name: "Ann", replay, key }));

const CONTEST = { setup: "orbs", revision: 1, player: "person", daily: null };
const stored = (fingerprint, name, score) => (
  { ...CONTEST, fingerprint: `${fingerprint}`, name, score, replay: "{}" }
);

/** Another game on the same seed as `shortGame`. */
const variant = (seed, steps, declarations) =>
  played("classic", { level: 1, walls: true }, seed, declarations, [
    ["none", steps],
    ["up", 99],
  ]);

describeDatabases((emptyDatabase) => {
  test("each name's best equals a plain count, while two servers add and remove at once", async () => {
    const db = await emptyDatabase();
    const stores = [await openStore(db), await openStore(db)];
    const dice = new Dice(1);
    const names = ["Ann", "ANN", "Ａｎｎ\u200b", "Bo", "bo", "Cy", "Di", "Ed"];
    const who = (name) => Math.max(2, names.indexOf(name === "bo" ? "Bo" : name));
    let model = [];
    for (let round = 0; round < 20; round++) {
      const leaving = model.filter(() => dice.oneIn(4));
      const [added] = await Promise.all([
        Promise.all([0, 1, 2, 3].map((n) => {
          const game = stored(`${round} ${n}`, dice.pick(names), dice.pick([0, 63, 64, 65, 4096]));
          return stores[n % 2].add(game, 0);
        })),
        ...leaving.map(({ id }) => stores[id % 2].remove(id, 0)),
      ]);
      model = [...model.filter((each) => !leaving.includes(each)), ...added.map((a) => a.receipt)]
        .sort((a, b) => b.score - a.score || a.id - b.id);
      const bests = model.filter((each) =>
        each === model.find((m) => who(m.name) === who(each.name))
      );
      const expected = bests.map(({ id, score }) => (
        { id, rank: 1 + bests.filter((other) => other.score > score).length }
      ));
      for (const period of ["all", "week"]) {
        const request = { leaderboard: leaderboardKey(CONTEST, period, 0), each: "best", limit: 3 };
        const first = await stores[0].leaderboard(request);
        const rest = first.next &&
          await stores[1].leaderboard({ ...request, after: parseCursor(first.next) });
        expect([...first.entries, ...rest?.entries ?? []]).toMatchObject(expected);
        expect(first.total).toBe(bests.length);
      }
    }
  });

  test("own, an entry's rank, a name's games and the active boards count names", async () => {
    const site = await startSite({ db: await emptyDatabase() });
    const games = [["Ann", 9], ["ann", 8], ["Ann", 7], ["Bo", 3], ["BO", 5]];
    for (const [n, game] of games.entries()) await site.store.add(stored(n, ...game), 0);
    const bo = { id: 5, rank: 2, name: "BO", score: 5 };
    expect(await site.leaderboard("mode=orbs&each=best&limit=1&own=4"))
      .toMatchObject({ entries: [{ id: 1 }], total: 2, own: bo });
    expect(await site.leaderboard("mode=orbs&own=4")).toMatchObject({ total: 5, own: { rank: 5 } });
    expect((await site.request("api/scores/4?each=best")).body)
      .toMatchObject({ id: 4, score: 3, rank: 2, total: 2, best: bo });
    expect(await site.leaderboard("mode=orbs&name=bo"))
      .toMatchObject({ entries: [{ id: 5, rank: 4 }, { id: 4, rank: 5 }], total: 2 });
    for (const query of ["each=all", "each=best&name=Bo", "name="]) {
      expectRefusal(await site.request(`api/scores?mode=orbs&${query}`), 400, "request");
    }

    await site.send("Cy", await landing(1));
    await site.send("Bot", await shortGame(1, { player: "bot" }));
    await site.store.remove((await site.send("Gone", await shortGame(2))).body.id, 0);
    expect((await site.request("api/boards")).body.boards).toMatchObject([
      { mode: "lander", total: 1 },
      { mode: "orbs", total: 2, leader: { name: "Ann", score: 9 } },
    ]);
  });

  test("a seed counts once among people, on any server, and not after a bot", async () => {
    const db = await emptyDatabase();
    const sites = [await startSite({ db }), await startSite({ db })];
    const [site] = sites;
    const copies = await Promise.all([1, 2, 3, 4, 5, 6].map((steps) => variant(1, steps)));
    const answers = await Promise.all(copies.map((copy, n) => sites[n % 2].send(`P${n}`, copy)));
    expect(answers.map(({ body }) => body.code ?? "").sort())
      .toEqual(["", ...Array(5).fill("seed-taken")]);
    const winner = answers.findIndex(({ status }) => status === 201);
    expect((await site.send("Again", copies[winner])).status).toBe(200);
    await site.store.remove(answers[winner].body.id, 0);
    expectRefusal(await site.send("Ann", await variant(1, 7)), 422, "seed-taken", "seed 1");

    const bot = { player: "bot" };
    for (
      const replay of [await variant(1, 8, bot), await variant(2, 1, bot), await variant(2, 2, bot)]
    ) {
      expect((await site.send("Bot", replay)).status).toBe(201);
    }
    expectRefusal(await site.send("Ann", await variant(2, 3)), 422, "seed-taken");
    expect((await site.send("Ann", await played("orbs", {}, 1))).status).toBe(201);
  });

  test("only the key that made an entry withdraws it, and only its digest is kept", async () => {
    const site = await startSite({ db: await emptyDatabase() });
    const replay = await shortGame(1);
    const other = KEY.toUpperCase();
    const { body: receipt } = await sendWithKey(site, replay, KEY);
    expect((await sendWithKey(site, replay, other)).status).toBe(200);
    const { body: keyless } = await site.send("Bo", await shortGame(2));
    const withdraw = (id, key) => site.request(`api/scores/${id}`, bearing(key, "DELETE"));
    const sentWith = async (key) => (await site.request("api/sent", bearing(key))).body.entries;
    for (const key of [undefined, other]) {
      for (const { id } of [receipt, keyless]) {
        expectRefusal(await withdraw(id, key), 403, "wrong-key");
      }
    }
    expect([await sentWith(KEY), await sentWith(other)]).toEqual([[receipt], []]);
    expect(JSON.stringify([await site.store.row(1), await site.store.replay(1), site.log]))
      .not.toContain(KEY);

    expect((await withdraw(receipt.id, KEY)).status).toBe(204);
    expectRefusal(await withdraw(receipt.id, KEY), 404, "not-found");
    expectRefusal(await sendWithKey(site, replay, KEY), 410, "removed");
    expect(await sentWith(KEY)).toEqual([]);
    expect((await site.leaderboard(`${SHORT_LEADERBOARD}&each=best`)).total).toBe(1);
    for (const key of ["k".repeat(31), "k".repeat(129), `${KEY} `, 7, null]) {
      expectRefusal(await sendWithKey(site, replay, key), 400, "request", "32 to 128");
    }
  });

  test("the operator removes all the entries of a name", async () => {
    const db = await emptyDatabase();
    const store = await openStore(db);
    for (const [n, name] of ["Rude", "Kind", "RU\u200dDE"].entries()) {
      await store.add(stored(n, name, n), 0);
    }
    const remove = () => coil(["admin", "remove", "--name", "rude", "--db", db]);
    expect(await remove()).toEqual({ code: 0, stdout: "removed 3\nremoved 1\n", stderr: "" });
    expect(await store.list({ order: "newest", limit: 9 })).toMatchObject([{ name: "Kind" }]);
    expect(await remove()).toMatchObject({ code: 1, stderr: expect.stringContaining("no entry") });
  });
});

test("a bot's flight and a person's are apart, and a flight is one under names that look alike", async () => {
  const site = await startSite();
  const flight = await landing(1);
  const bots = await site.send("Ann", { ...flight, player: "bot" });
  await site.store.remove(bots.body.id, 0);
  expect(await site.send("Ann", flight)).toMatchObject({ status: 201, body: { player: "person" } });
  expect((await site.send("ANN\u2060", await landing(2))).status).toBe(200);
});

test("three pauses are allowed, or one for each minute played", async () => {
  const site = await startSite();
  const short = await shortGame(1);
  expectRefusal(await site.send("Ann", { ...short, pauses: 4 }), 422, "too-many-pauses", "is 4");
  for (const pauses of [-1, 1.5, "3"]) {
    expectRefusal(await site.send("Ann", { ...short, pauses }), 400, "replay-unreadable", "pauses");
  }
  await site.send("Ann", { ...short, pauses: 3 });
  expect((await site.request("api/replays/1")).body.pauses).toBe(3);

  const game = await openGame("classic", { level: 1 });
  const stepsAMinute = 60_000 / game.intervalMs;
  game.close();
  const lasting = async (steps) => ({ ...await longGame(steps), pauses: 5 });
  const steps = Math.ceil(5 * stepsAMinute);
  expectRefusal(await site.send("Ann", await lasting(steps - 1)), 422, "too-many-pauses");
  const padded = { ...await lasting(steps - 1), early: "2@999" };
  expectRefusal(await site.send("Ann", padded), 422, "too-many-pauses");
  expect((await site.send("Ann", await lasting(steps))).status).toBe(201);
});

test("a day keeps its replays secret while it is open, and closes six hours after its end", async () => {
  onTestFinished(() => vi.useRealTimers());
  const site = await startSite();
  const daily = "2026-03-02";
  const { mode, options, seed } = dailyChallenge(daily);
  const [first, second] = await Promise.all(
    ["up", "down"].map((way) => played(mode, options, seed, {}, [way, ["none", 1e5]])),
  );
  vi.setSystemTime("2026-03-01T23:59:59.999Z");
  expectRefusal(await site.send("Ann", first), 400, "daily-future");

  vi.setSystemTime("2026-03-03T05:59:59.999Z");
  expect(await sendWithKey(site, first, KEY)).toMatchObject({ status: 201, body: { daily } });
  for (const key of [undefined, KEY.toUpperCase()]) {
    expectRefusal(await site.request("api/replays/1", bearing(key)), 403, "daily-open", "06:00");
  }
  expect((await site.request("api/replays/1", bearing(KEY))).body).toEqual({ ...first, daily });

  vi.setSystemTime("2026-03-03T06:00:00.000Z");
  expect((await site.request("api/replays/1")).status).toBe(200);
  expect((await site.send("Ann", first)).status).toBe(200);
  expectRefusal(await site.send("Bo", { ...second, daily }), 422, "daily-closed", daily);
  vi.setSystemTime("2026-12-01");
  expectRefusal(await site.send("Bo", second), 422, "daily-closed", daily);
  expect((await site.leaderboard(new URLSearchParams({ mode, ...options }))).total).toBe(0);
});
