import { join } from "node:path";
import process from "node:process";
import { DatabaseSync } from "node:sqlite";
import pg from "pg";
import { describe, onTestFinished } from "vitest";
import { openDatabase, parseLocation } from "../../web/server/store/location.ts";
import { Store } from "../../web/server/store/store.ts";
import { scratchFolder } from "../support/cli.ts";

const POSTGRES = process.env.COIL_TEST_POSTGRES;

if (!POSTGRES && process.env.CI === "true") {
  throw new Error("CI must test PostgreSQL too: source .ci/postgres.sh, or set COIL_TEST_POSTGRES");
}

async function onPostgres(statement, url = POSTGRES) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** The `--db` of an empty SQLite database that lasts until the test ends. */
export function emptySqlite() {
  return join(scratchFolder(), "scores.sqlite");
}

/** The same for PostgreSQL, as a schema of its own. */
export async function emptyPostgres() {
  const schema = `test_${crypto.randomUUID().replaceAll("-", "")}`;
  await onPostgres(`create schema ${schema}`);
  onTestFinished(() => onPostgres(`drop schema ${schema} cascade`));
  const url = new URL(POSTGRES);
  url.searchParams.set("options", `--search_path=${schema}`);
  return url.href;
}

export function describePostgres(suite) {
  if (POSTGRES) describe("on PostgreSQL", suite);
  else describe.skip("on PostgreSQL (skipped: COIL_TEST_POSTGRES is not set)", suite);
}

/** Runs one suite on both databases. It is given the function that makes an empty one. */
export function describeDatabases(suite) {
  describe("on SQLite", () => suite(emptySqlite));
  describePostgres(() => suite(emptyPostgres));
}

/** Runs SQL statements on either kind of database. */
export async function runScript(db, script) {
  if (parseLocation(db).kind === "postgres") return await onPostgres(script, db);
  const file = new DatabaseSync(db);
  file.exec(script);
  file.close();
}

/** A store that closes when the test ends. */
export async function openStore(db) {
  const store = new Store(await openDatabase(parseLocation(db)));
  onTestFinished(() => store.close());
  return store;
}
