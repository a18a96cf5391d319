import { resolve } from "node:path";
import type { Database, Opening } from "./tables.ts";

/** Where a database is. `name` is safe to show: it holds no password. */
export type Location =
  | { readonly kind: "sqlite"; readonly name: string }
  | { readonly kind: "postgres"; readonly name: string; readonly url: string };

/** `USER:PASSWORD@` or `password=`, as the connection strings of all databases have them. */
export const PASSWORD: RegExp = /:(\/\/)?[^/\\@]*@|:\/\/.*:.*@|(password|pwd)\s*=/i;

/** Taken for a path, any of these would make a stray file, with a password in its name and the log. */
const CONNECTION_STRINGS = [
  PASSWORD,
  // A scheme, as in jdbc:postgresql://…, sqlite:scores.db and :memory:. One letter is a drive.
  /^\s*([a-z][a-z\d+]+)?:|:\/\/|^postgres(ql)?\/\//i,
  // host=… and user@host/database
  /^[^/\\]*[=@]/,
  // host:port/database
  /^[\w.-]+:\d+(\/|$)/,
];

/** Reads a file's path or a PostgreSQL URL. Any other connection string gives nothing. */
export function parseLocation(text: string): Location | undefined {
  if (!/^postgres(ql)?:\/\//i.test(text)) {
    const isPath = !CONNECTION_STRINGS.some((form) => form.test(text));
    return isPath ? { kind: "sqlite", name: resolve(text) } : undefined;
  }
  // A URL for a Unix socket may name a user and no host, which only PostgreSQL allows.
  const url = URL.parse(text) ?? URL.parse(text.replace("@/", "@localhost/"));
  // A password that is misplaced, or holds an unescaped / or #, would end up in the name.
  if (!url || /[@=]/.test(url.host + url.pathname + url.hash)) return undefined;
  return { kind: "postgres", name: `postgres://${url.host}${url.pathname}`, url: text };
}

/** Opens a database, and brings its tables up to date. Only the driver in use is loaded. */
export async function openDatabase(location: Location, opening: Opening = {}): Promise<Database> {
  if (location.kind === "sqlite") {
    return (await import("./sqlite.ts")).openSqlite(location.name, opening);
  }
  return (await import("./postgres.ts")).openPostgres(location.url, opening);
}
