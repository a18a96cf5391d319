// Node's server, because Deno's own can neither limit its connections nor time them out.

import { createAdaptorServer, type HttpBindings } from "@hono/node-server";
import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo, Socket } from "node:net";
// @ts-types="@types/ws"
import { WebSocketServer } from "ws";
import { quote } from "../../engine/binding/errors.ts";
import { MAX_GAME_BYTES } from "../rooms/limits.ts";
import { isLoopback } from "./clients.ts";

type Handler = (request: Request, bindings: HttpBindings) => Response | Promise<Response>;

export interface Listener {
  /** Where the page can be opened. */
  readonly urls: string[];
  /** Where other machines can open it now. A laptop's addresses change as it joins a network. */
  urlsForOthers(): string[];
  readonly mostConnections: number;
  /** Starts answering. Requests that came earlier have waited for this. */
  answerWith(handler: Handler): void;
  stop(): Promise<void>;
}

const TIMEOUTS = {
  /** For a request's headers, and so for a connection that says nothing. */
  headersMs: 10_000,
  /** Between requests. Load balancers commonly reuse a connection for 60 s. */
  keepAliveMs: 65_000,
  /** For any progress, as when an answer is not read. Longer than an upload or a check may take. */
  stalledMs: 90_000,
};

const MAX_CONNECTIONS = 10_000;

/**
 * Each connection is an open file, and a process that runs out of them stops accepting for good.
 * Half are left for the database, and for a burst that is accepted before it can be counted.
 */
async function connectionLimit(): Promise<number> {
  const limits = await Deno.readTextFile("/proc/self/limits").catch(() => "");
  const openFiles = Number(/^Max open files +(\d+)/m.exec(limits)?.[1] ?? Infinity);
  return Math.max(8, Math.min(MAX_CONNECTIONS, Math.floor(openFiles / 2) - 64));
}

/** Past the limit, the connection that has been idle longest gives way, so silent ones lock nobody out. */
function limitConnections(server: Server, sockets: WebSocketServer, limit: number): void {
  const open = new Set<Socket>();
  const idle = new Set<Socket>();
  const forget = (socket: Socket): void => [open, idle].forEach((set) => set.delete(socket));
  server.on("connection", (socket) => {
    open.add(socket);
    idle.add(socket.on("close", () => forget(socket)));
    if (open.size <= limit) return;
    const [longestIdle] = idle;
    forget(longestIdle.destroy());
  });
  // Not the server's own `upgrade`: hono refuses a handshake only while nobody else listens to that.
  sockets.on("connection", (_, { socket }) => idle.delete(socket));
  server.on("request", ({ socket }, response) => {
    idle.delete(socket);
    response.on("finish", () => open.has(socket) && idle.add(socket));
  });
}

function whyNot({ code }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === "EADDRINUSE") {
    return `port ${port} is in use; choose another with --port, or --port 0 for a free one`;
  }
  if (code === "EACCES") return `port ${port} needs rights; choose one above 1023`;
  return `cannot listen on ${quote(host)}; --host must be an address of this machine`;
}

function hostsOf(host: string): string[] {
  const everywhere = host === "0.0.0.0" || host === "::";
  const own = Deno.networkInterfaces().filter(({ family }) => family === "IPv4");
  return everywhere ? own.map(({ address }) => address) : [host];
}

function urlsOf(hosts: string[], port: number): string[] {
  return hosts.map((name) => `http://${name.includes(":") ? `[${name}]` : name}:${port}/`);
}

export async function listen(
  host: string,
  port: number,
  { headersMs, keepAliveMs, stalledMs }: typeof TIMEOUTS = TIMEOUTS,
): Promise<Listener> {
  const handler = Promise.withResolvers<Handler>();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_GAME_BYTES });
  const server = createAdaptorServer({
    fetch: async (request, bindings) => (await handler.promise)(request, bindings as HttpBindings),
    overrideGlobalObjects: false,
    serverOptions: {
      headersTimeout: headersMs,
      connectionsCheckingInterval: headersMs / 5,
      keepAliveTimeout: keepAliveMs,
      // Some clients offer HTTP/2 with every request, and must still be answered.
      shouldUpgradeCallback: ({ headers }) => headers.upgrade?.toLowerCase() === "websocket",
    },
    // Once a socket is open, the timeouts above no longer apply to it. Rooms have their own.
    websocket: { server: sockets },
  }) as Server;
  // Only a socket's answer depends on the host's name, so a malformed one need not fail a request.
  server.prependListener("request", ({ headers }) => headers.host = "coil").setTimeout(stalledMs);
  const mostConnections = await connectionLimit();
  limitConnections(server, sockets, mostConnections);
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new Error(`serve: ${whyNot(error, host, port)}`);
  });
  const address = server.address() as AddressInfo;
  return {
    urls: urlsOf(hostsOf(host), address.port),
    urlsForOthers: () =>
      urlsOf(hostsOf(address.address).filter((each) => !isLoopback(each)), address.port),
    mostConnections,
    answerWith: handler.resolve,
    stop: () => new Promise((resolve) => server.close(() => resolve())),
  };
}
