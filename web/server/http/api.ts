import { type Context, Hono } from "hono";
import { compress } from "hono/compress";
import { quote } from "../../engine/binding/errors.ts";
import { closingMsOf, isOpenDay } from "../../scores/admission.ts";
import { API_PATHS } from "../../scores/api.ts";
import { notAdmitted } from "../admission.ts";
import type { CheckPool } from "../check/pool.ts";
import { digestOf } from "../digests.ts";
import { Refusal } from "../refusal.ts";
import type { Store } from "../store/store.ts";
import type { EntryRow } from "../store/tables.ts";
import { readBody } from "./body.ts";
import { clientOf, type Visit } from "./clients.ts";
import { readEach, readLeaderboardQuery } from "./leaderboard_query.ts";
import type { LiveBoards } from "./live.ts";
import { RateLimit } from "./rate_limit.ts";
import { allowOnly, bearerTokenOf } from "./requests.ts";

export interface ApiParts {
  readonly store: Store;
  readonly checks: CheckPool;
  readonly live: LiveBoards;
  /** For each client, a minute: this many scores, and as many reads. 0 is no limit. */
  readonly rateLimit: number;
}

/** Turns a failure of the database into a 503. The next request tries it again. */
function orUnavailable<Result>(query: Promise<Result>): Promise<Result> {
  return query.catch((cause) => {
    const message = "the database does not answer or cannot store scores; try again later";
    throw new Refusal("unavailable", message, { retryAfterS: 5, cause });
  });
}

/** Of the bearer token. Only digests are compared, so the time that takes tells nothing of a key. */
function keyDigestOf(context: Context): string | undefined {
  const key = bearerTokenOf(context);
  return key && digestOf(key);
}

function hasKeyOf(context: Context, row: EntryRow): boolean {
  return keyDigestOf(context) === row.key_digest;
}

function queryOf({ req }: Context): URLSearchParams {
  return new URL(req.url).searchParams;
}

const EVENT_HEADERS = {
  "Content-Type": "text/event-stream",
  // Otherwise nginx holds events back until its buffer is full.
  "X-Accel-Buffering": "no",
  "Connection": "close",
};

/** The routes of docs/http.md. */
export function apiRoutes({ store, checks, live, rateLimit }: ApiParts): Hono<Visit> {
  const sending = new RateLimit(rateLimit, "scores");
  const reading = new RateLimit(rateLimit, "reads");
  const api = new Hono<Visit>();

  api.post(`/${API_PATHS.scores}`, async (context) => {
    const client = clientOf(context.var.address);
    sending.take(client);
    const body = await readBody(context.req.raw);
    const game = await checks.check(client, { body, nowMs: Date.now() });
    const addition = await orUnavailable(store.add(game, Date.now()));
    if (!("receipt" in addition)) throw notAdmitted(addition.outcome, JSON.parse(game.replay));
    return context.json(addition.receipt, addition.outcome === "added" ? 201 : 200);
  }).get(async (context) => {
    reading.take(clientOf(context.var.address));
    const request = readLeaderboardQuery(queryOf(context), Date.now());
    return context.json(await orUnavailable(store.leaderboard(request)));
  }).all(allowOnly("GET, HEAD, POST"));

  /** Looks up the entry whose id ends the path, or throws. */
  async function lookUp<Found>(
    context: Context<Visit>,
    find: (id: number) => Promise<Found | undefined>,
  ): Promise<Found> {
    const id = context.req.param("id")!;
    const found = /^\d{1,15}$/.test(id) && await orUnavailable(find(Number(id)));
    if (found) return found;
    throw new Refusal("not-found", `there is no entry ${quote(id)}`);
  }

  api.get(`/${API_PATHS.scores}/:id`, async (context) => {
    reading.take(clientOf(context.var.address));
    const each = readEach(queryOf(context));
    return context.json(await lookUp(context, (id) => store.entry(id, each)));
  }).delete(async (context) => {
    sending.take(clientOf(context.var.address));
    const row = await lookUp(context, (id) => store.row(id));
    if (!hasKeyOf(context, row)) {
      throw new Refusal("wrong-key", "the bearer token must be the key that made this entry");
    }
    await orUnavailable(store.remove(row.id, Date.now()));
    return context.body(null, 204);
  }).all(allowOnly("GET, HEAD, DELETE"));

  api.get(`/${API_PATHS.replays}/:id`, compress(), async (context) => {
    reading.take(clientOf(context.var.address));
    const row = await lookUp(context, (id) => store.row(id));
    if (row.daily && isOpenDay(row.daily, Date.now()) && !hasKeyOf(context, row)) {
      const closing = new Date(closingMsOf(row.daily)).toISOString();
      throw new Refusal("daily-open", `this replay needs its entry's key until ${closing}`);
    }
    const replay = await lookUp(context, (id) => store.replay(id));
    return context.body(replay, 200, { "Content-Type": "application/json" });
  }).all(allowOnly("GET, HEAD"));

  api.get(`/${API_PATHS.sent}`, async (context) => {
    reading.take(clientOf(context.var.address));
    const digest = keyDigestOf(context);
    if (!digest) throw new Refusal("wrong-key", "the bearer token is missing; it must be a key");
    return context.json({ entries: await orUnavailable(store.sentWith(digest)) });
  }).all(allowOnly("GET, HEAD"));

  api.get(`/${API_PATHS.boards}`, async (context) => {
    reading.take(clientOf(context.var.address));
    return context.json({ boards: await orUnavailable(store.activeBoards(Date.now())) });
  }).all(allowOnly("GET, HEAD"));

  api.get(`/${API_PATHS.live}`, (context) => {
    const client = clientOf(context.var.address);
    reading.take(client);
    const query = readLeaderboardQuery(queryOf(context), Date.now());
    if (query.after || query.ownIds || query.nameKey) {
      throw new Refusal(
        "request",
        "a live leaderboard is its first page; leave out next, own and name",
      );
    }
    const { incoming: { socket } } = context.env;
    const gone = new Promise((resolve) =>
      socket.destroyed ? resolve(true) : socket.once("close", resolve)
    );
    return context.body(live.watch(client, query, gone), 200, EVENT_HEADERS);
  }).all(allowOnly("GET, HEAD"));

  api.get(`/${API_PATHS.health}`, async (context) => {
    await orUnavailable(store.checkHealth());
    return context.json({ status: "ok" });
  }).all(allowOnly("GET, HEAD"));

  return api;
}
