import { once } from "node:events";
import { connect, createServer } from "node:net";
import { DatabaseSync } from "node:sqlite";
import { expect, onTestFinished, test } from "vitest";
import { expectRefusal, startSite } from "./client.ts";
import { describePostgres, emptyPostgres, emptySqlite } from "./databases.ts";
import { SHORT_BOARD, shortGame } from "./games.ts";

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
      site.request(`api/scores?${SHORT_BOARD}`),
    ];
    (await Promise.all(during)).forEach(expectUnavailable);
    expect((await site.request("")).status).toBe(200);

    relay.turn("up");
    expect((await site.request("healthz")).status).toBe(200);
    expect((await site.send("Bo", replay)).status).toBe(201);
    expect((await site.board(SHORT_BOARD)).total).toBe(2);
  });
});

test("while another program locks SQLite, reading goes on; sending works again after", async () => {
  const db = emptySqlite();
  const site = await startSite({ db });
  const other = new DatabaseSync(db);
  other.exec("begin immediate");
  const replay = await shortGame(1);
  const sending = Array.from({ length: 40 }, () => site.send("Ann", replay));
  expect((await site.board(SHORT_BOARD)).total).toBe(0);
  (await Promise.all(sending)).forEach(expectUnavailable);
  expect(site.log.at(-1)).toContain("database is locked");
  other.close();
  expect((await site.send("Ann", replay)).status).toBe(201);
});
