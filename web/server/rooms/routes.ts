import { upgradeWebSocket } from "@hono/node-server";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { compress } from "hono/compress";
// @ts-types="@types/ws"
import type { WebSocket } from "ws";
import { checkNamed } from "../../engine/binding/checks.ts";
import { quote } from "../../engine/binding/errors.ts";
import { ROOM_CODE } from "../../rooms/protocol.ts";
import { API_PATHS } from "../../scores/api.ts";
import { readBody } from "../http/body.ts";
import { clientOf, type Visit } from "../http/clients.ts";
import { RateLimit } from "../http/rate_limit.ts";
import { allowOnly, bearerTokenOf } from "../http/requests.ts";
import { Refusal } from "../refusal.ts";
import { FREE } from "./budget.ts";
import { isFromOwnPage, isFromThisMachine } from "./callers.ts";
import { MAX_GAME_BYTES, MAX_MESSAGE_BYTES } from "./limits.ts";
import type { Room } from "./room.ts";
import type { Rooms } from "./rooms.ts";
import { describePlayer } from "./roster.ts";
import type { Sockets } from "./sockets.ts";

export interface RoomRouteParts {
  readonly rooms: Rooms;
  readonly sockets: Sockets;
  readonly urlsForOthers: () => string[];
  readonly trustProxy: boolean;
}

const ROOM = `/${API_PATHS.rooms}/:code`;
const PATHS = [ROOM, `${ROOM}/start`, `${ROOM}/replay`, `${ROOM}/socket`];

const GAME_BODY = {
  bytes: MAX_GAME_BYTES,
  refusal: new Refusal("too-large", `the body is too large; the limit is ${MAX_GAME_BYTES} bytes`),
};

/** A proxy spreads rooms by their codes, so it must see one spelling. The place is relative, for sub-paths. */
const inCapitals: MiddlewareHandler = async (context, next) => {
  const code = context.req.param("code")!;
  const capitals = code.replace(/[a-z]/g, (letter) => letter.toUpperCase());
  if (capitals === code || !ROOM_CODE.test(capitals)) return await next();
  const [last] = context.req.path.split("/").slice(4);
  const { search } = new URL(context.req.url);
  return context.redirect(`${last ? `../${capitals}/${last}` : capitals}${search}`, 308);
};

/** The body of a PUT, in the form of a `RoomGame`. It is still to be checked. */
function parseGame(bytes: Uint8Array): unknown {
  let body: unknown;
  try {
    body = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Refusal("request", 'the body is not JSON; it must be like {"mode": "party"}');
  }
  const fields = ["mode", "options", "seconds", "tries"];
  const { mode, options, ...race } = checkNamed("room", "field", body, fields);
  return { mode, options, ...(Object.keys(race).length > 0 && { race }) };
}

function describe({ state: { game, ...state }, roster, rounds }: Room): object {
  rounds.live?.readScores();
  // The options are left out, as a level may be megabytes long.
  return { ...state, mode: game.mode, players: roster.all.map(describePlayer) };
}

/** The routes of docs/http.md that are about rooms. */
export function roomRoutes(
  { rooms, sockets, urlsForOthers, trustProxy }: RoomRouteParts,
): Hono<Visit> {
  const replays = new RateLimit(rooms.limits.replays, "replays");
  const api = new Hono<Visit>();
  for (const path of PATHS) api.use(path, inCapitals);

  function roomOf(context: Context<Visit>): Room {
    const [client, hostKey] = [clientOf(context.var.address), bearerTokenOf(context)];
    const room = rooms.find(client, context.req.param("code")!, { hostKey });
    if (room) return room;
    throw new Refusal("not-found", `there is no room ${quote(context.req.param("code"))}`);
  }

  api.put(ROOM, async (context) => {
    const [client, code] = [clientOf(context.var.address), context.req.param("code")!];
    if (!ROOM_CODE.test(code)) {
      throw new Refusal(
        "request",
        `the code is ${quote(code)}; it must be 4 to 8 capitals and digits`,
      );
    }
    rooms.changes.take(client);
    const upload = rooms.budget.shareFor(client);
    const statedBytes = Number(context.req.header("Content-Length") ?? Infinity);
    upload.hold({ ...FREE, bytes: Math.min(statedBytes, MAX_GAME_BYTES) });
    try {
      const body = await readBody(context.req.raw, GAME_BODY);
      if (body.length > MAX_MESSAGE_BYTES) rooms.longLevels.take(client);
      const hostKey = await rooms.make(client, code, parseGame(body));
      return context.json({ code, hostKey }, 201);
    } finally {
      upload.hold(FREE);
    }
  }).get((context) => context.json(describe(roomOf(context)))).all(allowOnly("GET, HEAD, PUT"));

  api.post(`${ROOM}/start`, async (context) => {
    const room = roomOf(context);
    if (!room.hosts.check(bearerTokenOf(context))) {
      throw new Refusal("wrong-key", "the bearer token must be a host's key of this room");
    }
    rooms.changes.take(clientOf(context.var.address));
    await room.rounds.start();
    return context.json(describe(room));
  }).all(allowOnly("POST"));

  api.get(`${ROOM}/replay`, compress(), (context) => {
    replays.take(clientOf(context.var.address));
    const { replay } = roomOf(context).rounds;
    if (!replay) throw new Refusal("not-found", "this room has not finished a round of Party");
    return context.body(replay, 200, { "Content-Type": "application/json" });
  }).all(allowOnly("GET, HEAD"));

  const upgrade = upgradeWebSocket((context) => {
    const { env: { incoming }, var: { address }, req } = context as Context<Visit>;
    if (req.header("Upgrade")?.toLowerCase() !== "websocket") {
      const message = "this route is a WebSocket; a proxy must pass on Upgrade and Connection";
      throw new Refusal("request", message);
    }
    if (!isFromOwnPage(incoming, trustProxy)) {
      throw new Refusal("origin", "Origin must match Host", { cause: "Origin differs from Host" });
    }
    const caller = {
      address,
      client: clientOf(address),
      code: req.param("code")!,
      addresses: isFromThisMachine(incoming, trustProxy) ? urlsForOthers : undefined,
    };
    return { onOpen: (_, { raw }) => sockets.accept(raw as WebSocket, incoming.socket, caller) };
  });
  api.get(`${ROOM}/socket`, upgrade).all(allowOnly("GET"));

  return api;
}
