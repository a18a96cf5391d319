import { once } from "node:events";
import { connect, createServer } from "node:net";
import { DatabaseSync } from "node:sqlite";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { parseLocation } from "../../web/server/store/location.ts";
import { expectRefusal, startSite } from "./client.ts";
import { describeDatabases, describePostgres, emptyPostgres, emptySqlite } from "./databases.ts";
import { SHORT_LEADERBOARD, shortGame } from "./games.ts";

/** A relay in front of the test's PostgreSQL, which can cut its connections or go silent. */
async function relayTo(db) {
  const target = new URL(db);
  const sockets = new Set();
  let state = "up";
  const server = createServer((near) => {
    if (state === "cut") return near.destroy();
    const far = connect(Number(target.port || 5432), target.hostname);
    for (const [from, to] of [[near, far], [far, near]]) {
      sockets.add(from);
      from.on("data", (bytes) => state === "up" && to.write(bytes));
      from.on("error", () => {}).on("close", () => to.destroy());
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  function turn(next) {
    state = next;
    if (state === "cut") sockets.forEach((socket) => socket.destroy());
  }
  onTestFinished(() => {
    turn("cut");
    server.close();
  });
  return {
    db: Object.assign(new URL(db), { host: `127.0.0.1:${server.address().port}` }).href,
    turn,
  };
}

function expectUnavailable(answer) {
  expectRefusal(answer, 503, "unavailable");
  expect(answer.headers.get("Retry-After")).toBe("5");
}

describePostgres(() => {
  test.for(["cut", "silent"])("the server outlives a connection that is %s", async (outage) => {
    const relay = await relayTo(await emptyPostgres());
    const site = await startSite({ db: relay.db });
    expect((await site.send("Ann", await shortGame(1))).status).toBe(201);

    relay.turn(outage);
    const replay = await shortGame(2);
    const during = [
      site.send("Bo", replay),
      site.request("healthz"),
      site.request("api/replays/1"),
      site.request(`api/scores?${SHORT_LEADERBOARD}`),
    ];
    (await Promise.all(during)).forEach(expectUnavailable);
    expect((await site.request("")).status).toBe(200);

    relay.turn("up");
    expect((await site.request("healthz")).status).toBe(200);
    expect((await site.send("Bo", replay)).status).toBe(201);
    expect((await site.leaderboard(SHORT_LEADERBOARD)).total).toBe(2);
  });
});

/** Statements that leave a database no room to write, and that give it room again. */
const NO_ROOM = {
  sqlite: ["pragma max_page_count = 1", "pragma max_page_count = 100000"],
  postgres: [
    "alter table replays add constraint no_room check (false) not valid",
    "alter table replays drop constraint no_room",
  ],
};

describeDatabases((emptyDatabase) => {
  test("a server that cannot store scores is unhealthy until it can", async () => {
    const db = await emptyDatabase();
    const site = await startSite({ db });
    const [fill, free] = NO_ROOM[parseLocation(db).kind];
    await sql.raw(fill).execute(site.store.database.writes);
    let accepted = 0;
    let answer;
    while ((answer = await site.send("Ann", await shortGame(accepted))).status === 201) accepted++;
    expectUnavailable(answer);
    expectUnavailable(await site.request("healthz"));
    expectUnavailable(await site.request("healthz"));
    expect((await site.leaderboard(SHORT_LEADERBOARD)).total).toBe(accepted);

    await sql.raw(free).execute(site.store.database.writes);
    expect((await site.request("healthz")).status).toBe(200);
    expect(await site.store.list({ order: "newest", limit: 999 })).toHaveLength(accepted);
    expect((await site.send("Ann", await shortGame(accepted))).status).toBe(201);
  });
});

test("while another program locks SQLite, reading goes on; sending works again after", async () => {
  const db = emptySqlite();
  const site = await startSite({ db });
  const other = new DatabaseSync(db);
  other.exec("begin immediate");
  const replay = await shortGame(1);
  const sending = Array.from({ length: 40 }, () => site.send("Ann", replay));
  expect((await site.leaderboard(SHORT_LEADERBOARD)).total).toBe(0);
  (await Promise.all(sending)).forEach(expectUnavailable);
  expect(site.log.at(-1)).toContain("database is locked");
  other.close();
  expect((await site.send("Ann", replay)).status).toBe(201);
});
