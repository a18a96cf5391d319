// What a socket's handshake tells of who opens it.

import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { isLoopback } from "../http/clients.ts";

const PROXY_HEADERS = ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip"];

function hostnameOf(url: string): string {
  return URL.parse(url)?.hostname.replace(/^\[|\]$/g, "") ?? "";
}

/**
 * Browsers let any page open a socket to any server, but say whose page it is. Other programs
 * say nothing. The scheme is not compared, as a proxy may have ended TLS.
 */
export function isFromOwnPage({ headers }: IncomingMessage, trustProxy: boolean): boolean {
  if (headers.origin === undefined) return true;
  const origin = URL.parse(headers.origin);
  const forwarded = trustProxy ? String(headers["x-forwarded-host"] ?? "").split(",").at(-1) : "";
  return !!origin?.host && [headers.host, forwarded?.trim()]
    .some((host) => host && URL.parse(`${origin.protocol}//${host}`)?.host === origin.host);
}

/**
 * A proxy on this machine connects from it too, so any sign of one counts against. So does a name
 * other than `localhost`, which another site could have pointed at this machine.
 */
export function isFromThisMachine(
  { headers, socket }: IncomingMessage,
  trustProxy: boolean,
): boolean {
  if (trustProxy || PROXY_HEADERS.some((name) => name in headers)) return false;
  const hostname = hostnameOf(`http://${headers.host}`);
  const { remoteAddress = "", localAddress } = socket;
  return (hostname === "localhost" || isIP(hostname) > 0) &&
    (isLoopback(remoteAddress) || remoteAddress === localAddress);
}
