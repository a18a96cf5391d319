import { type Context, Hono, type MiddlewareHandler } from "hono";
import { type ApiError, ERROR_STATUSES } from "../../scores/api.ts";
import { asRefusal, Refusal } from "../refusal.ts";
import { type RoomRouteParts, roomRoutes } from "../rooms/routes.ts";
import { type ApiParts, apiRoutes } from "./api.ts";
import { forwardedAddress, type Visit } from "./clients.ts";
import { pageRoutes } from "./page.ts";
import { securityHeaders } from "./security.ts";
import type { ShutdownGate } from "./shutdown_gate.ts";

export interface AppSettings extends ApiParts, RoomRouteParts {
  readonly gate: ShutdownGate;
  readonly pageFolder: string;
  /** The origins that may frame the page. */
  readonly embedders: readonly string[];
  /** Whether `X-Forwarded-For` comes from a proxy of our own. */
  readonly trustProxy: boolean;
  readonly log: (line: string) => void;
}

const MAX_LOGGED_TARGET = 200;

function refuse(context: Context, { code, message, retryAfterS }: Refusal): Response {
  if (retryAfterS) context.header("Retry-After", String(retryAfterS));
  return context.json({ error: message, code } satisfies ApiError, ERROR_STATUSES[code]);
}

/** What the operator needs to know of an error, which may be more than the client is told. */
function explain(error: Error): string {
  const refusal = asRefusal(error);
  if (!refusal) return `internal: ${error.stack}`;
  return refusal.cause ? `${refusal.code}: ${refusal.cause}` : refusal.code;
}

/** Works out who is asking, and logs one line once they are answered. */
function logRequests({ trustProxy, log }: AppSettings): MiddlewareHandler<Visit> {
  return async (context, next) => {
    const startMs = performance.now();
    const { method, url } = context.req;
    const forwarded = trustProxy && forwardedAddress(context.req.header("X-Forwarded-For"));
    // A connection that has closed already has no address.
    context.set("address", forwarded || (context.env.incoming.socket.remoteAddress ?? "::"));
    await next();
    const target = url.replace(/^\w+:\/\/[^/]*/, "").slice(0, MAX_LOGGED_TARGET);
    const took = `${(performance.now() - startMs).toFixed(1)}ms`;
    const fault = context.error ? ` ${explain(context.error)}` : "";
    log(`${context.var.address} ${method} ${target} ${context.res.status} ${took}${fault}`);
  };
}

/** Leaderboards change, and a removed replay must not live on in a cache. */
const uncachedByDefault: MiddlewareHandler = async (context, next) => {
  await next();
  const { headers } = context.res;
  if (!headers.has("Cache-Control")) headers.set("Cache-Control", "no-store");
};

export async function createApp(settings: AppSettings): Promise<Hono<Visit>> {
  const internal = new Refusal("internal", "the server failed; its log says why");
  const notFound = new Refusal("not-found", "there is nothing at this address");
  return new Hono<Visit>()
    .use(logRequests(settings), securityHeaders(settings.embedders), uncachedByDefault)
    .use(settings.gate.admit)
    .route("/", apiRoutes(settings))
    .route("/", roomRoutes(settings))
    .route("/", await pageRoutes(settings.pageFolder))
    .notFound((context) => refuse(context, notFound))
    .onError((error, context) => refuse(context, asRefusal(error) ?? internal));
}
