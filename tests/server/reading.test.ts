import { expect, test } from "vitest";
import { catalog, MODES } from "../../web/engine/catalog.ts";
import { expectRefusal, startSite } from "./client.ts";
import { played, SHORT_LEADERBOARD, shortGame } from "./games.ts";

test("options left out take their defaults, in any order", async () => {
  const site = await startSite();
  await site.send("Ann", await played("classic", { walls: true }, 1));
  const totalOf = async (query) => (await site.leaderboard(query)).total;
  expect(await totalOf("mode=classic&walls=true")).toBe(1);
  expect(await totalOf("walls=true&revision=1&level=6&mode=classic")).toBe(1);
  expect(await totalOf("mode=classic")).toBe(0);
});

test("every option of every game can be asked for", async () => {
  const site = await startSite();
  for (const mode of MODES) {
    const options = Object.entries(catalog[mode].options).map((
      [name, spec],
    ) => [name, spec.info.default]);
    const query = new URLSearchParams([["mode", mode], ...options]);
    expect(await site.leaderboard(query)).toEqual({ entries: [], next: null, total: 0 });
  }
});

test("next leads through the whole leaderboard, and own finds an entry past the first page", async () => {
  const site = await startSite();
  for (let seed = 0; seed < 13; seed++) await site.send(`P${seed}`, await shortGame(seed));
  const { entries } = await site.leaderboard(`${SHORT_LEADERBOARD}&limit=100`);
  const first = await site.leaderboard(`${SHORT_LEADERBOARD}&own=${entries[12].id}`);
  expect(first).toMatchObject({ entries: entries.slice(0, 10), total: 13, own: entries[12] });
  expect(await site.leaderboard(`${SHORT_LEADERBOARD}&next=${first.next}`))
    .toEqual({ entries: entries.slice(10), next: null, total: 13 });
});

test("an entry is read with its present rank, until it is removed", async () => {
  const site = await startSite();
  const worst = await shortGame(1);
  const { body: receipt } = await site.send("Ann", worst);
  const read = () => site.request(`api/scores/${receipt.id}`);
  const game = { mode: "classic", options: worst.options, revision: 1 };
  expect((await read()).body).toEqual({ ...receipt, ...game, rank: 1, total: 1 });

  const better = {
    setup: "classic?level=1&walls=true",
    revision: 1,
    player: "person",
    daily: null,
  };
  await site.store.add({ ...better, fingerprint: "1", name: "Bo", score: 99, replay: "{}" }, 0);
  expect((await read()).body).toEqual({ ...receipt, ...game, rank: 2, total: 2 });

  await site.store.remove(receipt.id, Date.now());
  expectRefusal(await read(), 404, "not-found");
});

test("a wrong query names what is allowed", async () => {
  const site = await startSite();
  const cases = [
    ["", "setup", "game is missing"],
    ["mode=pong", "setup", "classic"],
    ["mode=classic&level=12", "setup", "1 to 9"],
    ["mode=classic&__proto__=1", "setup", "level or walls"],
    ["mode=classic&level=1&level=2", "setup", "twice"],
    ["mode=classic&revision=99", "setup", "revision is 99"],
    ["mode=classic&mode=classic", "request", "mode is given twice"],
    ...["0", "101", "-1", "1.5", "1e1", ""].map((n) => [`limit=${n}`, "request", "1 to 100"]),
    ["period=month", "request", `period is "month"; it must be all or week`],
    ["player=pilot", "request", "person or bot"],
    ["next=1%27", "request", "an earlier answer"],
    ["own=1,,2", "request", "1 to 100 ids"],
    [`own=${Array(101).fill(1)}`, "request", "1 to 100 ids"],
    ["daily=2026-02-30", "setup", "2026-02-30"],
    ["daily=", "setup", "YYYY-MM-DD"],
    ["daily=9999-01-01", "daily-future", "or earlier"],
    ["daily=2026-01-01&period=week", "request", "one of them"],
  ];
  for (const [query, code, words] of cases) {
    expectRefusal(await site.request(`api/scores?${query}`), 400, code, words);
  }
});

test("an unknown entry, route or method gets a fitting error", async () => {
  const site = await startSite();
  for (const id of ["1", "abc", "1e0", "9".repeat(30), "%00", "%ff", "1/2"]) {
    expectRefusal(await site.request(`api/replays/${id}`), 404, "not-found");
    expectRefusal(await site.request(`api/scores/${id}`), 404, "not-found");
  }
  expectRefusal(await site.request("api/other"), 404, "not-found");
  for (const path of ["api/scores", "api/scores/1", "api/replays/1", "healthz"]) {
    const answer = await site.request(path, { method: "PUT" });
    expectRefusal(answer, 405, "method");
    expect(answer.headers.get("Allow")).toContain("GET");
  }
  expect(await site.request("healthz")).toMatchObject({ status: 200, body: { status: "ok" } });
});
