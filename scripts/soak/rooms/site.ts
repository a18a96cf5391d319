import { join } from "node:path";
import { listen } from "../../../web/server/http/listen.ts";
import { startServer } from "../../../web/server/mod.ts";
import { openDatabase, parseLocation } from "../../../web/server/store/location.ts";
import { Store } from "../../../web/server/store/store.ts";
import { inProject } from "../../build/paths.ts";
import { waitUntil } from "../wait.ts";

/** Short, so that a soak meets what follows each. */
const WAITS = { countdownMs: 200, seatKeptMs: 200, checkMs: 250, emptyRoomMs: 3000 };

/** Work is a sum of fractions, which need not cancel exactly. */
const ROUNDING_MS = 1e-6;

export interface Site extends AsyncDisposable {
  readonly url: string;
  readonly faults: string[];
  /** Waits for the rooms to close by themselves. Whatever the server goes on holding is a fault. */
  untilEmpty(): Promise<void>;
}

/** A server in this process, where its budget and timers can be seen. */
export async function openSite(): Promise<Site> {
  await using stack = new AsyncDisposableStack();
  const folder = stack.adopt(
    Deno.makeTempDirSync({ prefix: "coil-soak-" }),
    (path) => Deno.removeSync(path, { recursive: true }),
  );
  const database = await openDatabase(parseLocation(join(folder, "scores.sqlite"))!);
  const store = stack.adopt(new Store(database), (each) => each.close());
  const listener = await listen("127.0.0.1", 0);
  const faults: string[] = [];
  const { rooms, stop } = await startServer(listener, {
    pageFolder: inProject("dist/page"),
    rateLimit: 0,
    trustProxy: false,
    embedders: [],
    log: (line) => line.includes("internal") && faults.push(line),
    store,
    roomLimits: WAITS,
  });
  stack.defer(stop);

  function isEmpty(): boolean {
    const { bytes, workMs } = rooms.budget.used;
    return bytes === 0 && Math.abs(workMs) < ROUNDING_MS && rooms.scheduler.pending === 0;
  }

  const owned = stack.move();
  return {
    url: listener.urls[0],
    faults,
    untilEmpty: () =>
      waitUntil("the server does not empty", isEmpty).catch(({ message }) => {
        const held = { ...rooms.budget.used, tasks: rooms.scheduler.pending };
        faults.push(`${message}: ${JSON.stringify(held)}`);
      }),
    [Symbol.asyncDispose]: () => owned.disposeAsync(),
  };
}
