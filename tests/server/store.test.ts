import { expect, test } from "vitest";
import { seededRandom } from "../../scripts/players/random.ts";
import { leaderboardKey } from "../../web/server/store/leaderboards.ts";
import { openDatabase, parseLocation } from "../../web/server/store/location.ts";
import { parseCursor } from "../../web/server/store/ranking.ts";
import { describeDatabases, openStore } from "./databases.ts";

const CONTEST = { setup: "rush?size=small", revision: 1, player: "person", daily: null };
const MONDAY = Date.parse("2026-03-02T00:00:00Z");
const WEEK_MS = 7 * 24 * 3600 * 1000;

const game = (fingerprint, score, fields) => (
  { ...CONTEST, fingerprint: String(fingerprint), name: "Ann", score, replay: "{}", ...fields }
);

function read(store, { period = "all", nowMs = MONDAY, contest, ...request } = {}) {
  const leaderboard = leaderboardKey({ ...CONTEST, ...contest }, period, nowMs);
  return store.leaderboard({ leaderboard, limit: 10, ...request });
}

const scoresOf = async (page) => (await page).entries.map(({ score }) => score);

describeDatabases((emptyDatabase) => {
  const emptyStore = async () => openStore(await emptyDatabase());

  test("an entry comes back as it was stored", async () => {
    const store = await emptyStore();
    const name = "';-- 蛇🐍";
    const { receipt } = await store.add(game(1, 2 ** 40, { name, replay: `{"a":1}` }), MONDAY);
    const entry = { id: 1, rank: 1, name, score: 2 ** 40, playedAt: "2026-03-02T00:00:00.000Z" };
    expect(receipt).toEqual({ ...entry, player: "person" });
    expect(await read(store)).toEqual({ entries: [entry], next: null, total: 1 });
    expect([await store.replay(1), await store.replay(2 ** 40)]).toEqual([`{"a":1}`, undefined]);
  });

  test("equal scores share a rank, and the earlier is listed first", async () => {
    const store = await emptyStore();
    for (const [index, score] of [5, 9, 0, 5].entries()) {
      await store.add(game(index, score), MONDAY);
    }
    const { entries } = await read(store);
    expect(entries.map(({ id, rank }) => [id, rank])).toEqual([[2, 1], [1, 2], [4, 2], [3, 4]]);
  });

  test("ranks, pages and totals equal a plain count, through additions and removals", async () => {
    const store = await emptyStore();
    const random = seededRandom(1);
    const pick = (values) => values[Math.floor(random() * values.length)];
    // Around the edges of the buckets of every tier, with many ties.
    const edges = [1, 64, 128, 4096, 4160, 64 ** 3, 64 ** 4, 2 ** 33];
    let model = [];
    const rankOf = (score) => 1 + model.filter((other) => other.score > score).length;
    for (let index = 0; index < 120; index++) {
      const score = pick(edges) + pick([-1, 0, 1]);
      const { receipt } = await store.add(game(index, score), MONDAY);
      expect(receipt.rank).toBe(rankOf(score));
      model.push({ id: receipt.id, score });
      if (index % 5 > 0) continue;
      const { id } = pick(model);
      await store.remove(id, MONDAY);
      model = model.filter((entry) => entry.id !== id);
    }
    const expected = model.toSorted((a, b) => b.score - a.score)
      .map((entry) => ({ ...entry, rank: rankOf(entry.score) }));

    for (const [period, limit] of [["all", 1], ["all", 12], ["week", 7]]) {
      const entries = [];
      let page = { next: "" };
      while (page.next !== null) {
        page = await read(store, { period, limit, after: parseCursor(page.next) });
        expect(page.total).toBe(model.length);
        expect(page.entries).not.toHaveLength(0);
        entries.push(...page.entries);
      }
      expect(entries).toMatchObject(expected);
    }
    const ownIds = [expected[90].id, expected[70].id, 9999];
    expect((await read(store, { ownIds })).own).toMatchObject(expected[70]);
  });

  test("paging neither repeats nor skips when entries come and go meanwhile", async () => {
    const store = await emptyStore();
    for (const score of [4, 3, 2, 1]) await store.add(game(score, score), MONDAY);
    const { entries, next } = await read(store, { limit: 2 });
    await store.add(game(9, 9), MONDAY);
    await store.remove(entries[1].id, MONDAY);
    expect(await scoresOf(read(store, { after: parseCursor(next) }))).toEqual([2, 1]);
  });

  test("options, revisions, players and days each have their own leaderboard", async () => {
    const store = await emptyStore();
    const contests = [
      {},
      { setup: "rush?size=large" },
      { revision: 2 },
      { player: "bot" },
      { daily: "2026-03-01" },
      { daily: "2026-03-02" },
    ];
    for (const [n, contest] of contests.entries()) await store.add(game(n, n, contest), MONDAY);
    for (const [n, contest] of contests.entries()) {
      expect(await scoresOf(read(store, { contest }))).toEqual([n]);
    }
    expect(await scoresOf(read(store, { period: "week" }))).toEqual([0]);
    expect((await read(store, { ownIds: [2, 3, 4, 5] })).own).toBeNull();
  });

  test("a week runs from Monday at midnight, UTC", async () => {
    const store = await emptyStore();
    const times = [MONDAY - 1, MONDAY, MONDAY + WEEK_MS - 1, MONDAY + WEEK_MS];
    for (const [n, time] of times.entries()) await store.add(game(n, n), time);
    const week = { period: "week", nowMs: MONDAY + WEEK_MS / 2 };
    expect(await scoresOf(read(store, week))).toEqual([2, 1]);
    expect((await read(store, { ...week, ownIds: [1, 2, 4] })).own).toMatchObject({
      id: 2,
      rank: 2,
    });
    expect(await scoresOf(read(store))).toEqual([3, 2, 1, 0]);
  });

  test("servers that start together migrate once, and enter each game once", async () => {
    const db = await emptyDatabase();
    const stores = await Promise.all([1, 2, 3, 4].map(() => openStore(db)));
    const additions = await Promise.all(
      [...Array(20).keys()].map((n) =>
        Promise.all(stores.map((store, s) => store.add(game(n, n * 40, { name: `${s}` }), MONDAY)))
      ),
    );
    for (const tries of additions) {
      expect(tries.map(({ outcome }) => outcome).sort()).toEqual([
        "added",
        "known",
        "known",
        "known",
      ]);
      expect(new Set(tries.map(({ receipt }) => `${receipt.id} ${receipt.name}`)).size).toBe(1);
    }
    expect((await read(stores[0])).total).toBe(20);
  });

  test("a removed entry is gone once, and cannot return", async () => {
    const store = await emptyStore();
    await store.add(game(1, 7), MONDAY);
    const removals = await Promise.all([1, 1, 2].map((id) => store.remove(id, MONDAY + WEEK_MS)));
    expect(removals.filter(Boolean)).toHaveLength(1);
    expect(await store.add(game(1, 7, { name: "Bo" }), MONDAY)).toEqual({ outcome: "removed" });
    for (const period of ["all", "week"]) {
      expect(await read(store, { period, ownIds: [1] }))
        .toEqual({ entries: [], next: null, total: 0, own: null });
    }
    expect(await store.replay(1)).toBeUndefined();
    expect(await store.list({ order: "newest", limit: 9 })).toEqual([]);
  });

  test("a write that fails halfway leaves nothing behind", async () => {
    const store = await emptyStore();
    await expect(store.add(game(1, 7, { replay: null }), MONDAY)).rejects.toThrow(/null/i);
    expect((await store.add(game(1, 7), MONDAY)).outcome).toBe("added");
    expect((await read(store)).total).toBe(1);
  });

  test("the operator's list filters and orders", async () => {
    const store = await emptyStore();
    await store.add(game(1, 5), MONDAY);
    await store.add(game(2, 9, { name: "Bo" }), MONDAY);
    await store.add(game(3, 7, { setup: "orbs" }), MONDAY);
    const ids = async (filter) =>
      (await store.list({ order: "newest", limit: 9, ...filter })).map(({ id }) => id);
    expect(await ids({})).toEqual([3, 2, 1]);
    expect(await ids({ order: "best", limit: 2 })).toEqual([2, 3]);
    expect(await ids({ name: "Ann", beforeId: 3 })).toEqual([1]);
    expect(await ids({ setup: "orbs" })).toEqual([3]);
  });

  test("a database from a newer Coil is refused", async () => {
    const db = await emptyDatabase();
    const { reads, writes } = await openDatabase(parseLocation(db));
    await writes.insertInto("coil_migrations").values({ version: 99 }).execute();
    await Promise.all([reads.destroy(), writes.destroy()]);
    await expect(openStore(db)).rejects.toThrow(/its version is 99, .* update Coil/);
  });
});
