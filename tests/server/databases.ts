import { join } from "node:path";
import process from "node:process";
import { DatabaseSync } from "node:sqlite";
import pg from "pg";
import { describe, onTestFinished } from "vitest";
import { openDatabase, parseLocation } from "../../web/server/store/location.ts";
import { Store } from "../../web/server/store/store.ts";
import { scratchFolder } from "../support/cli.ts";

const POSTGRES = process.env.COIL_TEST_POSTGRES;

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

/** A whole database, for what a schema cannot show. Returns `through`'s URL with its name. */
export async function wholePostgres({ encoding = "UTF8", through = POSTGRES } = {}) {
  const name = `test_${crypto.randomUUID().replaceAll("-", "")}`;
  await onPostgres(`create database ${name} encoding '${encoding}' locale 'C' template template0`);
  onTestFinished(() => onPostgres(`drop database ${name} with (force)`));
  return Object.assign(new URL(through), { pathname: name }).href;
}

/** Runs a suite with the value of a variable that `.ci/postgres.sh` sets. */
export function describePostgres(suite, variable = "COIL_TEST_POSTGRES") {
  const value = process.env[variable];
  if (value) return describe("on PostgreSQL", () => suite(value));
  if (process.env.CI === "true") throw new Error(`${variable} is not set: source .ci/postgres.sh`);
  describe.skip(`on PostgreSQL (skipped: ${variable} is not set)`, () => suite(""));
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
