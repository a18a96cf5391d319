import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { checkValue, valueOfText } from "../../web/engine/binding/checks.ts";
import { escapeControls, quote } from "../../web/engine/binding/errors.ts";
import { setupKey } from "../../web/engine/setup.ts";
import { setupOfKey } from "../../web/server/store/leaderboards.ts";
import type { Location } from "../../web/server/store/location.ts";
import { copySqlite } from "../../web/server/store/sqlite.ts";
import type { Store } from "../../web/server/store/store.ts";
import type { EntryRow } from "../../web/server/store/tables.ts";
import { alignColumns } from "./columns.ts";
import type { Call, Command } from "./command.ts";
import { databaseOf, DB_FLAG, openStore } from "./database.ts";
import { withFile } from "./files.ts";
import { print } from "./streams.ts";
import { writeWhole } from "./whole_files.ts";

const IDS = { min: 1, max: Number.MAX_SAFE_INTEGER };
const LIST_SIZE = { min: 1, max: 100_000, default: 50 };

const NAME_FLAG = { value: "NAME", help: "list, remove: the entries of names that look like this" };

const LIST_FLAGS = {
  best: { help: "list: the highest scores first, not the newest" },
  before: { value: "ID", help: "list: only entries older than this one" },
  limit: { value: "N", help: `list: at most this many (${LIST_SIZE.default})` },
  json: { help: "list: print an array of JSON objects" },
};

/** Unlike `serve`, these tools make no file: a mistyped path must not pass for an empty leaderboard. */
function existingDatabase(call: Call): Location {
  const location = databaseOf(call);
  if (location.kind === "postgres" || existsSync(location.name)) return location;
  throw new Error(`admin: there is no database at ${location.name}; name it with --db`);
}

async function withStore<Result>(
  call: Call,
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  const store = await openStore(existingDatabase(call), { mustExist: true });
  return work(store).finally(() => store.close());
}

function asJson({ id, name, score, setup, revision, player, daily, ...row }: EntryRow): object {
  const game = setupOfKey(setup);
  const playedAt = new Date(row.played_at_ms).toISOString();
  return { id, name, score, ...game, revision, player, ...(daily && { daily }), playedAt };
}

/** The name comes last, since its width on a terminal is unknown. */
function asTable(entries: EntryRow[]): string {
  const rows = [
    ["ID", "SCORE", "SENT (UTC)", "PLAYER", "GAME", "NAME"],
    ...entries.map(({ id, score, played_at_ms, player, setup, daily, name }) => [
      String(id),
      String(score),
      new Date(played_at_ms).toISOString().slice(0, 16).replace("T", " "),
      player,
      setup.replace(/[?&]/g, " ") + (daily ? ` (daily ${daily})` : ""),
      escapeControls(name),
    ]),
  ];
  return alignColumns(rows).join("\n");
}

async function list(call: Call): Promise<void> {
  const filter = {
    setup: call.operands.length > 0 ? setupKey(await call.setup()) : undefined,
    name: call.text("name"),
    beforeId: call.value<number>("before", IDS),
    order: call.has("best") ? "best" : "newest",
    limit: call.value<number>("limit", LIST_SIZE) ?? LIST_SIZE.default,
  } as const;
  const found = await withStore(
    call,
    (store) => store.list({ ...filter, limit: filter.limit + 1 }),
  );
  const entries = found.slice(0, filter.limit);
  print(call.has("json") ? JSON.stringify(entries.map(asJson)) : asTable(entries));
  if (found.length > filter.limit) console.error("There are more; raise --limit to see them.");
}

async function remove(call: Call): Promise<void> {
  const name = call.text("name");
  const hasIds = call.operands.length > 0;
  if (hasIds && name !== undefined) throw call.wrong("ID and --name are both given; give one");
  if (!hasIds && name === undefined) throw call.wrong("ID is missing; coil admin list shows them");
  const ids = new Set(
    call.operands.map((id) => checkValue<number>("admin", "ID", valueOfText(id), IDS)),
  );
  const removed = new Set<number>();
  await withStore(call, async (store) => {
    if (name !== undefined) {
      for (const { id } of await store.list({ name, order: "newest", limit: IDS.max })) ids.add(id);
    }
    for (const id of ids) if (await store.remove(id, Date.now())) removed.add(id);
    await store.database.eraseDeleted?.().catch(({ message }) => {
      throw new Error(
        `admin: the entries are removed, but not yet erased from the file: ${message}; ` +
          "run this command again",
      );
    });
  });
  for (const id of removed) print(`removed ${id}`);
  if (ids.size === 0) throw new Error(`admin: there is no entry under the name ${quote(name)}`);
  const missing = [...ids.difference(removed)];
  if (missing.length > 0) {
    throw new Error(`admin: there is no entry ${missing.join(", ")}; coil admin list shows them`);
  }
}

async function backup(call: Call): Promise<void> {
  const target = resolve(call.expect("FILE")[0]);
  const { kind, name } = existingDatabase(call);
  if (kind !== "sqlite") throw call.wrong("backup is for SQLite; use pg_dump for PostgreSQL");
  const whyKeep = (): string => "it exists already; choose a new name";
  await withFile("back up to", target, () => {
    writeWhole([{ path: target, whyKeep, fill: (file) => copySqlite(name, file) }]);
  });
  print(target);
}

const TOOLS: Record<string, (call: Call) => Promise<void>> = { list, remove, backup };

export const admin: Command = {
  summary: "List or remove entries of the shared leaderboard, or back it up",
  operands: "list|remove|backup …",
  flags: { db: DB_FLAG, name: NAME_FLAG, ...LIST_FLAGS },
  notes: "  list [MODE [option=value…]]  Show entries; options left out take their defaults\n" +
    "  remove ID… | --name NAME     Remove entries for good: they cannot be sent again\n" +
    "  backup FILE                  Copy an SQLite database to a new file\n\n" +
    "All three are safe while the server runs.",

  async run(call) {
    const tool = checkValue<string>("admin", "tool", call.operands.shift(), Object.keys(TOOLS));
    const stray = tool !== "list" && Object.keys(LIST_FLAGS).find((flag) => call.has(flag));
    if (stray) throw call.wrong(`--${stray} is for list, not for ${tool}`);
    if (tool === "backup" && call.has("name")) throw call.wrong("--name is not for backup");
    await TOOLS[tool](call);
  },
};
