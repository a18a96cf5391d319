import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  sql,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { dirname } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { Thread } from "../threads.ts";
import { migrate } from "./migrations.ts";
import { BUSY_TIMEOUT_MS, SqliteFile, type Statement, type WriterRequest } from "./sqlite_file.ts";
import type { Database, Flavour, Opening, Queries } from "./tables.ts";

const FLAVOUR: Flavour = {
  serialKey: sql`integer primary key`,
  keyOrdered: sql`without rowid`,
  seedInJson: sql`json_extract(json, '$.seed')`,
};

/** Somewhere that runs statements: this thread or another. */
interface Runner {
  run(statement: Statement): unknown[] | Promise<unknown[]>;
  close(): void | Promise<void>;
}

/** Turns off Kysely's queue for the one connection. The driver has its own, with a time limit. */
class AdapterWithoutQueue extends SqliteAdapter {
  override get supportsMultipleConnections(): boolean {
    return true;
  }
}

function driverOf(runner: Runner): Driver {
  const connection: DatabaseConnection = {
    executeQuery: async <Row>(query: CompiledQuery) => ({ rows: await runner.run(query) as Row[] }),
    streamQuery() {
      throw new Error("this driver does not stream");
    },
  };
  const run = async (text: string): Promise<void> => void await runner.run(CompiledQuery.raw(text));
  let lastTurn = Promise.resolve();
  let endTurn: () => void;
  return {
    init: () => Promise.resolve(),
    async acquireConnection() {
      const askedMs = performance.now();
      const before = lastTurn;
      const { promise, resolve } = Promise.withResolvers<void>();
      lastTurn = promise;
      await before;
      endTurn = resolve;
      if (performance.now() - askedMs < BUSY_TIMEOUT_MS) return connection;
      // Otherwise each in the queue would wait out the same lock, one after another.
      endTurn();
      throw new Error("database is locked or too slow");
    },
    releaseConnection: () => Promise.resolve(endTurn()),
    // SQLite waits for the write lock only if a transaction asks for it before it reads.
    beginTransaction: () => run("begin immediate"),
    commitTransaction: () => run("commit"),
    // On a full disk SQLite has rolled back already, and that error is the one to report.
    rollbackTransaction: () => run("rollback").catch(() => {}),
    destroy: async () => await runner.close(),
  };
}

function queriesOn(runner: Runner): Queries {
  return new Kysely({
    dialect: {
      createDriver: () => driverOf(runner),
      createAdapter: () => new AdapterWithoutQueue(),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
}

function inThisThread(path: string): Runner {
  let file: SqliteFile | undefined;
  return {
    run: (statement) => (file ??= new SqliteFile(path)).run(statement),
    close: () => file?.close(),
  };
}

function inOwnThread(path: string): Runner {
  const thread = new Thread<WriterRequest, unknown[]>("sqlite_worker");
  return {
    run: ({ sql, parameters }) => thread.call({ path, sql, parameters }),
    close: async () => void await thread.call("close").finally(() => thread.stop()),
  };
}

/** Lets reading go on during a write. If two servers ask at once, SQLite fails one without waiting. */
async function useWriteAheadLog(db: Queries, triesLeft = 5): Promise<void> {
  try {
    await sql`pragma journal_mode = wal`.execute(db);
  } catch (error) {
    if (triesLeft === 0 || !(error as Error).message.includes("locked")) throw error;
    await delay(100);
    await useWriteAheadLog(db, triesLeft - 1);
  }
}

async function refuseForeignFile(db: Queries): Promise<void> {
  const { rows } = await sql<{ name: string }>`select name from sqlite_schema`.execute(db);
  if (rows.length === 0 || rows.some(({ name }) => name === "coil_migrations")) return;
  throw new Error("it is another program's database, and holds no leaderboard; check --db");
}

/** Deleted rows linger in the unused parts of pages and in the log, until both are rewritten. */
async function eraseDeleted(db: Queries): Promise<void> {
  await sql`vacuum`.execute(db);
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  if (rows[0].busy) throw new Error("another program is reading it");
}

/** Opens an SQLite file, and makes it and its folders if they are missing. */
export async function openSqlite(path: string, opening: Opening): Promise<Database> {
  await Deno.mkdir(dirname(path), { recursive: true });
  // SQLite's own error would not say why a file cannot be opened.
  const existing = await Deno.stat(path).catch(() => undefined);
  if (!existing) (await Deno.open(path, { write: true, create: true })).close();
  else if (existing.isDirectory) throw new Error("it is a folder");
  // SQLite would take a file of one byte for an empty one.
  else if (!existing.isFile || existing.size === 1) throw new Error("file is not a database");
  const writes = queriesOn(inOwnThread(path));
  try {
    await refuseForeignFile(writes);
    if (!opening.mustExist) await useWriteAheadLog(writes);
    const isNew = await migrate(writes, FLAVOUR, opening);
    const reads = queriesOn(inThisThread(path));
    return { reads, writes, isNew, eraseDeleted: () => eraseDeleted(writes) };
  } catch (error) {
    await writes.destroy();
    throw error;
  }
}

/** Writes a consistent copy of a leaderboard that may be in use into the empty file `target`. */
export function copySqlite(path: string, target: string): void {
  const file = new SqliteFile(path);
  try {
    const [found] = file.run({ sql: "pragma table_info(coil_migrations)", parameters: [] });
    if (!found) throw new Error(`${path} holds no leaderboard; check --db`);
    file.run({ sql: "vacuum into ?", parameters: [target] });
  } finally {
    file.close();
  }
}
