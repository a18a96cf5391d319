import { resolve } from "node:path";
import type { Database, Opening } from "./tables.ts";

/** Where a database is. `name` is safe to show: it holds no password. */
export type Location =
  | { readonly kind: "sqlite"; readonly name: string }
  | { readonly kind: "postgres"; readonly name: string; readonly url: string };

/** Reads a file's path or a PostgreSQL URL. Any other URL gives nothing. */
export function parseLocation(text: string): Location | undefined {
  if (!/^[a-z][a-z\d+]+:\/\//i.test(text)) {
    // Taken for a path, a mistyped URL would put its password in a folder's name and in the log.
    return /^postgres(ql)?(:|\/\/)/i.test(text)
      ? undefined
      : { kind: "sqlite", name: resolve(text) };
  }
  // A URL for a Unix socket may name a user and no host, which only PostgreSQL allows.
  const url = URL.parse(text) ?? URL.parse(text.replace("@/", "@localhost/"));
  if (!url || !/^postgres(ql)?:$/.test(url.protocol)) return undefined;
  return { kind: "postgres", name: `postgres://${url.host}${url.pathname}`, url: text };
}

/** Opens a database, and brings its tables up to date. Only the driver in use is loaded. */
export async function openDatabase(location: Location, opening: Opening = {}): Promise<Database> {
  if (location.kind === "sqlite") {
    return (await import("./sqlite.ts")).openSqlite(location.name, opening);
  }
  return (await import("./postgres.ts")).openPostgres(location.url, opening);
}
