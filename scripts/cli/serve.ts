import { atMost } from "../../web/server/at_most.ts";
import { listen } from "../../web/server/http/listen.ts";
import { parseOrigin } from "../../web/server/http/security.ts";
import { Log } from "../../web/server/log.ts";
import { startServer } from "../../web/server/mod.ts";
import type { Command } from "./command.ts";
import { databaseOf, DB_FLAG, openStore } from "./database.ts";
import { PAGE_FOLDER } from "./files.ts";
import { onStopSignal } from "./signals.ts";
import { print } from "./streams.ts";

const DEFAULT_PORT = 8000;
const DEFAULT_HOST = "127.0.0.1";

/** Forty pupils behind one address can each make a request every four seconds. */
const DEFAULT_RATE_LIMIT = 600;

/** How long to wait for the database to close, and for the log to be written. Either may be stuck. */
const CLOSING_MS = 1000;

function whoCanJoin(urls: string[]): string {
  return urls.length > 0
    ? `other machines can join rooms at ${urls.join(" or ")}`
    : "only this machine can join rooms; --host 0.0.0.0 lets in others on its network";
}

export const serve: Command = {
  summary: "Serve the game, its leaderboard and rooms, and print the URL",
  operands: "",
  flags: {
    "port": { value: "N", help: `The port (${DEFAULT_PORT}); 0 picks a free one` },
    "host": {
      value: "ADDRESS",
      help: `Where to listen (${DEFAULT_HOST}); 0.0.0.0 lets others join`,
    },
    "db": DB_FLAG,
    "rate-limit": {
      value: "N",
      help: `Scores a minute for each client, and as many reads (${DEFAULT_RATE_LIMIT}); 0 is off`,
    },
    "trust-proxy": { help: "Take each client's address from X-Forwarded-For" },
    "embed": { value: "ORIGIN", help: "A site that may frame the page; repeatable", repeats: true },
  },
  notes: "The log goes to standard error. Ctrl+C or SIGTERM stops it cleanly.",

  async run(call) {
    call.expect();
    const log = new Log();
    const location = databaseOf(call);
    const port = call.value<number>("port", { min: 0, max: 65535 }) ?? DEFAULT_PORT;
    const settings = {
      rateLimit: call.value<number>("rate-limit", { min: 0, max: 1e9 }) ?? DEFAULT_RATE_LIMIT,
      trustProxy: call.has("trust-proxy"),
      embedders: call.parsed("embed", parseOrigin, "an origin like https://example.org"),
      pageFolder: PAGE_FOLDER,
      log: (line: string) => log.write(line),
    };
    // The port first, so that a start which fails leaves no new database behind.
    const listener = await listen(call.text("host") ?? DEFAULT_HOST, port);
    const store = await openStore(location);
    try {
      const server = await startServer(listener, { ...settings, store });
      const stopRequested = new Promise<void>((resolve) => onStopSignal(resolve));
      if (store.database.isNew) log.write("made a new, empty leaderboard; --db names another");
      log.write(`scores are kept in ${location.name}`);
      if (!settings.trustProxy) log.write(whoCanJoin(listener.urlsForOthers()));
      await atMost(CLOSING_MS, log.flush());
      listener.urls.forEach(print);
      await stopRequested;
      log.write("stopping");
      await server.stop();
    } finally {
      await atMost(CLOSING_MS, store.close());
    }
    log.write("stopped");
    await atMost(CLOSING_MS, log.flush());
    // A client that never finishes its request would keep the process alive.
    Deno.exit(0);
  },
};
