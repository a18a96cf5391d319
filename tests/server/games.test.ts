import { expect, onTestFinished, test, vi } from "vitest";
import { catalog, SOLO_MODES } from "../../web/engine/catalog.ts";
import { dailyChallenge, DAY_MS, utcDate } from "../../web/engine/daily.ts";
import { menuSetups } from "../../web/engine/menu.ts";
import { openGame } from "../../web/engine/open.ts";
import { dayOf } from "../../web/server/daily.ts";
import { win } from "../games/trial/runs.ts";
import { expectRefusal, startSite } from "./client.ts";
import { describeDatabases } from "./databases.ts";
import { landing, played } from "./games.ts";

const queryOf = ({ mode, options }) => new URLSearchParams({ mode, ...options });

function playedOn(date, declarations) {
  const { mode, options, seed } = dailyChallenge(date);
  return played(mode, options, seed, declarations);
}

test.for(SOLO_MODES)("%s is ranked on the last options of its menu", async (mode) => {
  const site = await startSite();
  const setup = menuSetups(mode).at(-1);
  const options = { ...setup.options, ...("walls" in catalog[mode].options && { walls: true }) };
  const replay = await (mode === "trial" ? win(options.level, 1) : played(mode, options, 1));
  expect((await site.send("Ann", replay)).status).toBe(201);
  expect((await site.leaderboard(queryOf(replay))).entries).toMatchObject([{
    score: replay.score,
  }]);
});

test("options that no menu offers are refused without being played", async () => {
  const site = await startSite();
  const replay = await played("sandbox", {}, 1);
  const huge = { ...replay, options: { width: 16384, height: 16384, foods: 2 ** 26 } };
  expectRefusal(await site.send("Ann", huge), 422, "off-menu", "width=16384");
  expect((await site.leaderboard(queryOf(huge))).entries).toEqual([]);
});

test("in Lander the name takes the seed's place", async () => {
  const site = await startSite();
  const first = await site.send("Zoë", await landing(1));
  expect(first).toMatchObject({ status: 201, body: { score: 363, rank: 1 } });
  expect(await site.send(" Zoe\u0308", await landing(2)))
    .toMatchObject({ status: 200, body: first.body });
  expect(await site.send("Bo", await landing(1))).toMatchObject({ status: 201, body: { rank: 1 } });
});

describeDatabases((emptyDatabase) => {
  test("a removed flight cannot return under another name, but others may fly the same", async () => {
    const site = await startSite({ db: await emptyDatabase() });
    const honest = await site.send("Zoë", await landing(1));
    const copy = await site.send("Rude", await landing(1));
    await site.store.remove(copy.body.id, Date.now());

    expectRefusal(await site.send("Ruder", await landing(1)), 410, "removed");
    expectRefusal(await site.send("Rude", await landing(2)), 410, "removed");
    expect(await site.send("Zoë", await landing(1))).toMatchObject({
      status: 200,
      body: honest.body,
    });
    expect((await site.send("Bo", await landing(3))).status).toBe(201);
    expect((await site.leaderboard("mode=lander")).entries.map(({ name }) => name)).toEqual([
      "Zoë",
      "Bo",
    ]);
  });
});

test.for(["2026-03-01", "2026-03-02", "2026-03-03"])(
  "the challenge of %s goes on that day's leaderboard only",
  async (daily) => {
    const site = await startSite();
    vi.setSystemTime(daily);
    onTestFinished(() => vi.useRealTimers());
    const replay = await playedOn(daily, { daily });
    expect(await site.send("Ann", replay)).toMatchObject({ status: 201, body: { daily } });
    const totalOf = async (query) => (await site.leaderboard(query)).total;
    expect(await totalOf(`daily=${daily}`)).toBe(1);
    expect(await totalOf(`daily=${daily}&mode=${replay.mode}`)).toBe(1);
    expect(await totalOf(`daily=${daily}&${queryOf(replay)}`)).toBe(1);
    expect(await totalOf(`daily=${daily}&mode=classic`)).toBe(0);
    expect(await totalOf(`daily=${daily}&player=bot`)).toBe(0);
    expect(await totalOf("daily=2026-02-01")).toBe(0);
    expect(await totalOf(queryOf(replay))).toBe(0);
  },
);

test("a daily game must be the challenge of a day that has begun", async () => {
  const site = await startSite();
  const daily = "2026-03-02";
  const { mode, options, seed } = dailyChallenge(daily);
  const otherSeed = await played(mode, options, seed + 1, { daily });
  expectRefusal(await site.send("Ann", otherSeed), 422, "daily-mismatch", `seed ${seed}`);
  const otherGame = await played("orbs", {}, seed, { daily });
  expectRefusal(await site.send("Ann", otherGame), 422, "daily-mismatch", mode);
  const future = utcDate(Date.now() + 2 * DAY_MS);
  const early = await playedOn(future, { daily: future });
  expectRefusal(await site.send("Ann", early), 400, "daily-future", future);
});

test("a bot enters today's challenge just by playing it", async () => {
  const site = await startSite();
  const daily = utcDate(Date.now());
  const { body } = await site.send("Bot", await playedOn(daily, { player: "bot" }));
  expect(body).toMatchObject({ daily, player: "bot" });
  expect((await site.leaderboard(`daily=${daily}&player=bot`)).total).toBe(1);
});

test.for([...SOLO_MODES, "daily"])(
  "one step by the autopilot keeps %s off every leaderboard",
  async (name) => {
    const site = await startSite();
    const daily = name === "daily" ? "2026-03-02" : undefined;
    const { mode, options, seed } = daily ? dailyChallenge(daily) : { mode: name, seed: 1 };
    const game = await openGame(mode, options, { seed, pilot: true });
    game.autopilot(1);
    game.run("none", 1e4);
    for (const player of ["person", "bot"]) {
      expectRefusal(await site.send("Ann", game.replay({ player, daily })), 422, "pilot");
    }
    game.close();
    expect(await site.store.list({ order: "newest", limit: 1 })).toEqual([]);
  },
);

test("a day begins at midnight, UTC, and is recognised unnamed ever after", () => {
  const daily = "2026-03-02";
  const [challenge, startMs] = [dailyChallenge(daily), Date.parse(daily)];
  expect(() => dayOf({ ...challenge, daily }, startMs - 1)).toThrow("2026-03-01 (UTC) or earlier");
  expect([0, 2 * DAY_MS, 999 * DAY_MS].map((ms) => dayOf(challenge, startMs + ms)))
    .toEqual([daily, daily, daily]);
  expect(dayOf({ ...challenge, mode: "orbs", options: {} }, startMs)).toBeUndefined();
});
