// Databases as a release left them. Every later one must open them: add samples, never edit one.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { verifyReplay } from "../../web/engine/replay/verify.ts";
import { leaderboardKey } from "../../web/server/store/leaderboards.ts";
import { parseLocation } from "../../web/server/store/location.ts";
import { SCHEMA_VERSION } from "../../web/server/store/migrations.ts";
import { expectRefusal, startSite } from "./client.ts";
import { describeDatabases, runScript } from "./databases.ts";
import { landing, played, SHORT_LEADERBOARD, shortGame } from "./games.ts";

const FIRST_RELEASED_VERSION = 2;
const VERSIONS = Array.from(
  { length: SCHEMA_VERSION - FIRST_RELEASED_VERSION + 1 },
  (_, index) => FIRST_RELEASED_VERSION + index,
);

const SENT_AT = "2026-03-03T12:00:00.000Z";
const entry = (id, name, score) => ({ id, rank: 1, name, score, playedAt: SENT_AT });

/** What each version's sample holds. Entries 6 and 7, a game of Classic and a flight by "Rude", are removed. */
const LEADERBOARDS = {
  [SHORT_LEADERBOARD]: [entry(1, "Zoë", 3), entry(2, "小明", 3)],
  [`${SHORT_LEADERBOARD}&player=bot`]: [entry(3, "Bot", 3)],
  "mode=lander": [entry(4, "Zoë", 363)],
  "daily=2026-03-01": [entry(5, "Zoë", 1)],
};

describeDatabases((emptyDatabase) => {
  async function siteOn(version) {
    const db = await emptyDatabase();
    const file = `samples/${parseLocation(db).kind}.version-${version}.sql`;
    await runScript(db, readFileSync(new URL(file, import.meta.url), "utf8"));
    return startSite({ db });
  }

  test.for(VERSIONS)("version %i still shows its leaderboards and replays", async (version) => {
    const site = await siteOn(version);
    for (const [query, entries] of Object.entries(LEADERBOARDS)) {
      expect(await site.leaderboard(`${query}&revision=1`))
        .toEqual({ entries, next: null, total: entries.length });
      for (const { id, score } of entries) {
        const { body } = await site.request(`api/replays/${id}`);
        expect((await verifyReplay(body)).score).toBe(score);
      }
    }
    const contest = { setup: "lander?fuel=700", revision: 1, player: "person", daily: null };
    const week = await site.store.leaderboard({
      leaderboard: leaderboardKey(contest, "week", Date.parse(SENT_AT)),
      limit: 10,
    });
    expect(week.entries).toEqual(LEADERBOARDS["mode=lander"]);
  });

  test.for(VERSIONS)("version %i's entries hold their names' bests and seeds", async (version) => {
    const site = await siteOn(version);
    for (const [query, entries] of Object.entries(LEADERBOARDS)) {
      expect(await site.leaderboard(`${query}&each=best`))
        .toEqual({ entries, next: null, total: entries.length });
    }
    expect((await site.request("api/boards")).body.boards).toHaveLength(2);
    for (const seed of [1, 3]) {
      const copy = await played("classic", { level: 1, walls: true }, seed, {}, [["up", 99]]);
      expectRefusal(await site.send("Bo", copy), 422, "seed-taken");
    }
    await site.send("ZOË", await shortGame(5));
    expect(await site.leaderboard(`${SHORT_LEADERBOARD}&each=best`)).toMatchObject({ total: 2 });
    expect((await site.leaderboard(`${SHORT_LEADERBOARD}&name=zoë`)).total).toBe(2);
    expect((await site.send("Zoë", { ...await landing(1), player: "bot" })).status).toBe(201);
  });

  test.for(VERSIONS)("version %i still knows its games, and takes more", async (version) => {
    const site = await siteOn(version);
    expect(await site.send("Bo", await shortGame(1))).toMatchObject({
      status: 200,
      body: { id: 1 },
    });
    expect(await site.send("Zoë", await landing(9))).toMatchObject({
      status: 200,
      body: { id: 4 },
    });
    expectRefusal(await site.send("Bo", await shortGame(4)), 410, "removed");
    expectRefusal(await site.send("Bo", await landing(2)), 410, "removed");
    expect((await site.send("Bo", await shortGame(5))).status).toBe(201);
    expect((await site.leaderboard(SHORT_LEADERBOARD)).total).toBe(3);
  });

  /** Entries 1 to 5 were sent with keys of "a" to "e", 32 times over. Entry 2 was withdrawn. */
  const withKey = (letter) => ({ headers: { Authorization: `Bearer ${letter.repeat(32)}` } });

  test("version 3's keys still find and withdraw their entries", async () => {
    const site = await siteOn("3.keys");
    const sent = async (letter) => (await site.request("api/sent", withKey(letter))).body.entries;
    expect(await sent("a")).toMatchObject([{ id: 1, name: "Zoë", score: 3 }]);
    expect(await sent("b")).toEqual([]);
    expectRefusal(await site.send("Bo", await shortGame(2)), 410, "removed");

    const withdraw = (letter) =>
      site.request("api/scores/1", { method: "DELETE", ...withKey(letter) });
    expect((await withdraw("c")).status).toBe(403);
    expect((await withdraw("a")).status).toBe(204);
    expect((await site.leaderboard(`${SHORT_LEADERBOARD}&each=best`)).total).toBe(0);
  });

  test("version 3 shows and knows its games of Trials, Remix and a bot's Lander", async () => {
    const site = await siteOn("3.keys");
    for (
      const [query, id, name, score] of [
        ["mode=trial&level=1-1", 3, "小明", 40_686],
        ["mode=remix&twists=dark", 4, "小明", 0],
        ["mode=lander&player=bot", 5, "Bot", 363],
      ]
    ) {
      expect((await site.leaderboard(`${query}&revision=1&each=best`)).entries)
        .toMatchObject([{ id, rank: 1, name, score }]);
      const { body: replay } = await site.request(`api/replays/${id}`);
      expect((await verifyReplay(replay)).score).toBe(score);
      expect(await site.send(name, replay)).toMatchObject({ status: 200, body: { id } });
    }
  });
});
