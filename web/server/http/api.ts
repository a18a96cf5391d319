import { type Context, type Handler, Hono } from "hono";
import { compress } from "hono/compress";
import { quote } from "../../engine/binding/errors.ts";
import { API_PATHS } from "../../scores/api.ts";
import type { CheckPool } from "../check/pool.ts";
import { Refusal } from "../refusal.ts";
import type { Store } from "../store/store.ts";
import { readBody } from "./body.ts";
import { clientOf, type Visit } from "./clients.ts";
import { readLeaderboardQuery } from "./leaderboard_query.ts";
import { RateLimit } from "./rate_limit.ts";

export interface ApiParts {
  readonly store: Store;
  readonly checks: CheckPool;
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

function allowOnly(methods: string): Handler {
  return (context) => {
    context.header("Allow", methods);
    throw new Refusal("method", `the method is ${context.req.method}; this route takes ${methods}`);
  };
}

/** The routes of docs/http.md. */
export function apiRoutes({ store, checks, rateLimit }: ApiParts): Hono<Visit> {
  const sending = new RateLimit(rateLimit, "scores");
  const reading = new RateLimit(rateLimit, "reads");
  const api = new Hono<Visit>();

  api.post(`/${API_PATHS.scores}`, async (context) => {
    const client = clientOf(context.var.address);
    sending.take(client);
    const body = await readBody(context.req.raw);
    const game = await checks.check(client, { body, nowMs: Date.now() });
    const addition = await orUnavailable(store.add(game, Date.now()));
    if (addition.outcome === "removed") {
      throw new Refusal(
        "removed",
        "this game was removed from the leaderboard, and cannot be sent again",
      );
    }
    return context.json(addition.receipt, addition.outcome === "added" ? 201 : 200);
  }).get(async (context) => {
    reading.take(clientOf(context.var.address));
    const request = readLeaderboardQuery(new URL(context.req.url).searchParams, Date.now());
    return context.json(await orUnavailable(store.leaderboard(request)));
  }).all(allowOnly("GET, HEAD, POST"));

  /** Looks up the entry whose id ends the path, or throws. */
  async function lookUp<Found>(
    context: Context<Visit>,
    find: (id: number) => Promise<Found | undefined>,
  ): Promise<Found> {
    reading.take(clientOf(context.var.address));
    const id = context.req.param("id")!;
    const found = /^\d{1,15}$/.test(id) && await orUnavailable(find(Number(id)));
    if (found) return found;
    throw new Refusal("not-found", `there is no entry ${quote(id)}`);
  }

  api.get(`/${API_PATHS.scores}/:id`, async (context) => {
    return context.json(await lookUp(context, (id) => store.entry(id)));
  }).all(allowOnly("GET, HEAD"));

  api.get(`/${API_PATHS.replays}/:id`, compress(), async (context) => {
    const replay = await lookUp(context, (id) => store.replay(id));
    return context.body(replay, 200, { "Content-Type": "application/json" });
  }).all(allowOnly("GET, HEAD"));

  api.get(`/${API_PATHS.health}`, async (context) => {
    await orUnavailable(store.checkHealth());
    return context.json({ status: "ok" });
  }).all(allowOnly("GET, HEAD"));

  return api;
}
