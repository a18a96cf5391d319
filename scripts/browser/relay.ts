import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface RelaySettings {
  readonly roundTripMs?: number;
  /** A round trip takes up to this much less or more. */
  readonly jitterMs?: number;
  /** Serves the site under this path, such as `/games/coil`, as a proxy would. */
  readonly subPath?: string;
}

export interface Relay extends AsyncDisposable {
  /** The site's address through the relay. */
  readonly url: string;
  /** Until `mend`, nothing gets through and nobody is told, as when a phone loses its network. */
  cut(): void;
  /** Ends the connections that were cut, and lets new ones through. */
  mend(): void;
}

/** Passes on chunks and the end in their order, each after `delayMs()`. */
function forward(
  from: Socket,
  to: Socket,
  delayMs: () => number,
  change: (chunk: Uint8Array) => Uint8Array | undefined,
  isCut: () => boolean,
): void {
  let passed: Promise<unknown> = Promise.resolve();
  function later(pass: () => void): void {
    const due = new Promise((resolve) => setTimeout(resolve, delayMs()));
    passed = Promise.all([passed, due]).then(() => isCut() || pass());
  }
  from.setNoDelay();
  from.on("data", (chunk: Uint8Array) =>
    later(() => {
      const changed = change(chunk);
      if (changed) to.write(changed);
      else from.end("HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    }));
  from.on("error", () => {}).on("close", () => later(() => to.end()));
}

/** Takes `subPath` out of a request's first line. Gives nothing for a request that is outside it. */
function withoutSubPath(chunk: Uint8Array, subPath: string): Uint8Array | undefined {
  const start = String.fromCharCode(...chunk.subarray(0, 8 + subPath.length));
  const [method] = /^(GET|PUT|POST|HEAD|DELETE) (?=\/)/.exec(start) ?? [];
  if (!method) return chunk;
  if (!start.startsWith(`${method}${subPath}/`)) return undefined;
  const rest = chunk.subarray(method.length + subPath.length);
  return Uint8Array.from([...chunk.subarray(0, method.length), ...rest]);
}

/** A bad network between this machine and a server of its own on loopback. */
export async function startRelay(serverUrl: string, settings: RelaySettings = {}): Promise<Relay> {
  const { roundTripMs = 0, jitterMs = 0, subPath = "" } = settings;
  const port = Number(new URL(serverUrl).port);
  const sockets = new Set<Socket>();
  let isDown = false;
  let chance = 1;

  function delayMs(): number {
    chance = chance * 48_271 % 0x7fff_ffff;
    return (roundTripMs + jitterMs * (2 * chance / 0x7fff_ffff - 1)) / 2;
  }

  const isCut = (): boolean => isDown;

  function endAll(): void {
    for (const socket of sockets) socket.destroy();
  }

  const server = createServer((near) => {
    if (isDown) return void near.destroy();
    const far = connect(port, "127.0.0.1");
    for (const socket of [near, far]) sockets.add(socket.on("close", () => sockets.delete(socket)));
    forward(near, far, delayMs, (chunk) => withoutSubPath(chunk, subPath), isCut);
    forward(far, near, delayMs, (chunk) => chunk, isCut);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${subPath}/`,
    cut: () => void (isDown = true),
    mend(): void {
      endAll();
      isDown = false;
    },
    async [Symbol.asyncDispose](): Promise<void> {
      endAll();
      await once(server.close(), "close");
    },
  };
}
