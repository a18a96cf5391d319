import { isIP } from "node:net";

/** What each handler is told beside the request. */
export interface Visit {
  Bindings: Deno.ServeHandlerInfo<Deno.NetAddr>;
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
  const ipv4 = /^(?:::ffff:)?([\d.]+)$/i.exec(address);
  if (ipv4) return ipv4[1];
  const [head, tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
  return `${groups.slice(0, 4).map((group) => parseInt(group, 16).toString(16)).join(":")}::/64`;
}
