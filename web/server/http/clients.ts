import type { HttpBindings } from "@hono/node-server";
import ipaddr from "ipaddr.js";
import { isIP } from "node:net";

/** What each handler is told beside the request. */
export interface Visit {
  Bindings: HttpBindings;
  Variables: { address: string };
}

/** The address that our own proxy added: the last. The client could have written any before it. */
export function forwardedAddress(header: string | undefined): string | undefined {
  const last = header?.split(",").at(-1)?.trim() ?? "";
  const withPort = /^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/.exec(last);
  const address = withPort?.[1] ?? withPort?.[2] ?? last;
  return isIP(address) ? address : undefined;
}

/** Who an address counts as. One subscriber has a whole IPv6 /64, so that is one client. */
export function clientOf(address: string): string {
  const ip = ipaddr.process(address);
  if (ip.kind() === "ipv4") return ip.toString();
  return `${ipaddr.IPv6.networkAddressFromCIDR(`${ip}/64`)}/64`;
}

export function isLoopback(address: string): boolean {
  return ipaddr.isValid(address) && ipaddr.process(address).range() === "loopback";
}
