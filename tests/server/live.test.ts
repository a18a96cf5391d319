import { expect, onTestFinished, test } from "vitest";
import { readLeaderboardQuery } from "../../web/server/http/leaderboard_query.ts";
import { LiveBoards } from "../../web/server/http/live.ts";
import { serve } from "../support/cli.ts";
import { expectRefusal, startSite } from "./client.ts";
import {
  describeDatabases,
  describePostgres,
  emptySqlite,
  openStore,
  wholePostgres,
} from "./databases.ts";
import { SHORT_LEADERBOARD, shortGame } from "./games.ts";

/** Gives the function that waits for a stream's next page, or for undefined at its end. */
function pagesOf(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  onTestFinished(() => reader.cancel());
  let text = "";
  return async () => {
    for (let event; true;) {
      if ((event = /data: (.*)\n\n/.exec(text))) {
        text = text.slice(event.index + event[0].length);
        return JSON.parse(event[1]);
      }
      const { done, value } = await reader.read();
      if (done) return undefined;
      text += value;
    }
  };
}

async function followsAnotherServer(db) {
  const [watched, other] = [await startSite({ db }), await startSite({ db })];
  const query = `${SHORT_LEADERBOARD}&each=best&period=week`;
  const { headers, body } = await fetch(`${watched.url}api/live?${query}`);
  expect(Object.fromEntries(headers))
    .toMatchObject({ "content-type": "text/event-stream", "x-accel-buffering": "no" });
  const next = pagesOf(body);
  expect(await next()).toEqual({ entries: [], next: null, total: 0 });
  await other.send("Ann", await shortGame(1));
  expect(await next()).toEqual(await other.leaderboard(query));
  await other.store.remove(1, 0);
  expect((await next()).total).toBe(0);
}

describeDatabases((emptyDatabase) => {
  test("an open leaderboard follows another server's entries", async () => {
    await followsAnotherServer(await emptyDatabase());
  });
});

describePostgres((through) => {
  test("it does so through PgBouncer's transaction pooling", async () => {
    await followsAnotherServer(await wholePostgres({ through }));
  });
}, "COIL_TEST_PGBOUNCER_TRANSACTION");

test("streams are limited, share one reading, beat while silent and give their place back", async () => {
  const store = await openStore(emptySqlite());
  let readings = 0;
  const counted = {
    countChanges: (boards) => store.countChanges(boards),
    leaderboard: (query) => (readings++, store.leaderboard(query)),
  };
  const limits = { streams: 3, streamsPerClient: 2, pollMs: 1, heartbeatMs: 20 };
  const live = new LiveBoards(counted, limits);
  onTestFinished(() => live.close());
  const query = readLeaderboardQuery(new URLSearchParams("mode=orbs"), 0);
  const gone = Promise.withResolvers();
  const watch = (client) => live.watch(client, query, gone.promise);
  const [stream] = [watch("a"), watch("a")];
  expect(() => watch("a")).toThrow("too many");
  watch("b");
  expect(() => watch("c")).toThrow("too many");

  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  for (let text = ""; !/data: .*\n\n:\n\n/.test(text);) text += (await reader.read()).value;
  expect(readings).toBe(1);
  gone.resolve();
  while (!(await reader.read()).done);
  expect(() => watch("a")).not.toThrow();
});

test("only a first page is live", async () => {
  const site = await startSite();
  expectRefusal(await site.request("api/live?mode=orbs&own=1"), 400, "request", "first page");
});

test("a stop ends the streams", async () => {
  const server = await serve();
  const next = pagesOf((await fetch(`${server.url}api/live?mode=orbs`)).body);
  await next();
  const stopped = server.stop();
  expect(await next()).toBeUndefined();
  expect(await stopped).toBe(0);
});
