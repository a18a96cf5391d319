// What a socket's handshake tells of who opens it.

import ipaddr from "ipaddr.js";
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";

const PROXY_HEADERS = ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip"];

function isLoopback(address: string): boolean {
  return ipaddr.isValid(address) && ipaddr.process(address).range() === "loopback";
}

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

/** Those of the server's addresses that another machine could open. */
export function reachableUrls(urls: readonly string[]): string[] {
  return urls.filter((url) => hostnameOf(url) !== "localhost" && !isLoopback(hostnameOf(url)));
}
