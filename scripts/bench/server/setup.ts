// What the leaderboard's benchmarks run on: throwaway databases, and a real `coil serve`.

import { join } from "node:path";
import { sql } from "kysely";
import { openDatabase, parseLocation } from "../../../web/server/store/location.ts";
import type { Database } from "../../../web/server/store/tables.ts";
import { inProject } from "../../build/paths.ts";
// @ts-types="@types/pg"
import pg from "pg";

export interface Scratch extends AsyncDisposable {
  /** As `--db` takes it. */
  readonly db: string;
  readonly database: Database;
}

async function opened(db: string, discard: (database: Database) => unknown): Promise<Scratch> {
  const database = await openDatabase(parseLocation(db)!);
  return {
    db,
    database,
    async [Symbol.asyncDispose]() {
      await discard(database);
      await Promise.all([database.reads.destroy(), database.writes.destroy()]);
    },
  };
}

/** In the project, because the temporary folder may be memory, where a commit costs nothing. */
export async function scratchSqlite(): Promise<Scratch> {
  const folder = await Deno.makeTempDir({ dir: inProject("dist"), prefix: "bench-" });
  return opened(join(folder, "scores.sqlite"), () => Deno.remove(folder, { recursive: true }));
}

async function scratchPostgres(server: string): Promise<Scratch> {
  const schema = `bench_${crypto.randomUUID().replaceAll("-", "")}`;
  await onPostgres(server, `create schema ${schema}`);
  const url = new URL(server);
  url.searchParams.set("options", `--search_path=${schema}`);
  return opened(url.href, () => onPostgres(server, `drop schema ${schema} cascade`));
}

/** Runs statements that may take longer than the store's own deadline. */
async function onPostgres(url: string, statements: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statements).finally(() => client.end());
}

export async function runInBulk({ db, database }: Scratch, statements: string[]): Promise<void> {
  if (parseLocation(db)!.kind === "postgres") return await onPostgres(db, statements.join(";"));
  for (const statement of statements) await sql.raw(statement).execute(database.writes);
}

/** Each database that can be measured here, by name. */
export function databases(): [name: string, make: () => Promise<Scratch>][] {
  const postgres = Deno.env.get("COIL_TEST_POSTGRES");
  if (postgres) return [["SQLite", scratchSqlite], ["PostgreSQL", () => scratchPostgres(postgres)]];
  console.log("      PostgreSQL is not measured: COIL_TEST_POSTGRES is not set");
  return [["SQLite", scratchSqlite]];
}

/** Starts `coil serve` in a process of its own, on loopback. */
export async function serve(db: string): Promise<{ url: string } & AsyncDisposable> {
  const flags = ["--port", "0", "--rate-limit", "0", "--db", db];
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", inProject("scripts/cli/main.ts"), "serve", ...flags],
    stdout: "piped",
    stderr: "null",
  }).spawn();
  const { value } = await child.stdout.getReader().read();
  if (!value) throw new Error("coil serve did not start");
  return {
    url: new TextDecoder().decode(value).trim(),
    async [Symbol.asyncDispose]() {
      child.kill();
      await child.status;
    },
  };
}
