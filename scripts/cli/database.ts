import { type Location, openDatabase, parseLocation } from "../../web/server/store/location.ts";
import { Store } from "../../web/server/store/store.ts";
import type { Opening } from "../../web/server/store/tables.ts";
import type { Call, Flag } from "./command.ts";
import { withFile } from "./files.ts";

const DEFAULT_FILE = "coil-data/scores.sqlite";

export const DB_FLAG: Flag = {
  value: "FILE|URL",
  help: `An SQLite file (${DEFAULT_FILE}) or postgres://…`,
};

/** Where `--db` points. */
export function databaseOf(call: Call): Location {
  const location = parseLocation(call.text("db") ?? DEFAULT_FILE);
  if (location) return location;
  // The text is not repeated, because it may hold a password.
  throw call.wrong(
    "--db must be a file like ./scores.sqlite, or a URL like postgres://USER@HOST:PORT/DATABASE",
  );
}

export function openStore(location: Location, opening?: Opening): Promise<Store> {
  const open = async (): Promise<Store> => new Store(await openDatabase(location, opening));
  return withFile("open the database", location.name, open);
}
