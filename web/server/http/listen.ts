import { quote } from "../../engine/errors.ts";

export interface Listener {
  /** Where the page can be opened. */
  readonly urls: string[];
  stop(): Promise<void>;
}

function whyNot(error: Error, host: string, port: number): string {
  if (error.name === "AddrInUse") {
    return `port ${port} is in use; choose another with --port, or --port 0 for a free one`;
  }
  if (error.name === "PermissionDenied") return `port ${port} needs rights; choose one above 1023`;
  return `cannot listen on ${quote(host)}; --host must be an address of this machine`;
}

function urlsOf(host: string, port: number): string[] {
  const everywhere = host === "0.0.0.0" || host === "::";
  const own = Deno.networkInterfaces().filter(({ family }) => family === "IPv4");
  const hosts = everywhere ? own.map(({ address }) => address) : [host];
  return hosts.map((name) => `http://${name.includes(":") ? `[${name}]` : name}:${port}/`);
}

export function listen(
  host: string,
  port: number,
  handler: Deno.ServeHandler<Deno.NetAddr>,
): Listener {
  try {
    const server = Deno.serve({ hostname: host, port, onListen() {} }, handler);
    return { urls: urlsOf(host, server.addr.port), stop: () => server.shutdown() };
  } catch (error) {
    throw new Error(`serve: ${whyNot(error as Error, host, port)}`);
  }
}
