import { type CreateTableBuilder, sql } from "kysely";
import { addNamesSeedsAndKeys } from "./name_migration.ts";
import type { Flavour, Opening, Queries } from "./tables.ts";

type Migration = (db: Queries, flavour: Flavour) => Promise<void>;

async function createLeaderboard(db: Queries, { serialKey, keyOrdered }: Flavour): Promise<void> {
  const table = (name: string): CreateTableBuilder<string> => db.schema.createTable(name);
  await table("entries")
    .addColumn("id", serialKey)
    .addColumn("fingerprint", "text", (column) => column.notNull().unique())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("setup", "text", (column) => column.notNull())
    .addColumn("revision", "integer", (column) => column.notNull())
    .addColumn("player", "text", (column) => column.notNull())
    .addColumn("daily", "text")
    .addColumn("score", "bigint", (column) => column.notNull())
    .addColumn("played_at_ms", "bigint", (column) => column.notNull())
    .addColumn("removed_at_ms", "bigint")
    .execute();
  await table("replays")
    .addColumn("entry_id", "bigint", (column) => column.primaryKey().references("entries.id"))
    .addColumn("json", "text", (column) => column.notNull())
    .execute();
  await table("placings")
    .addColumn("board", "text")
    .addColumn("minus_score", "bigint")
    .addColumn("entry_id", "bigint")
    .addPrimaryKeyConstraint("placings_key", ["board", "minus_score", "entry_id"])
    .modifyEnd(keyOrdered)
    .execute();
  await table("score_counts")
    .addColumn("board", "text")
    .addColumn("tier", "integer")
    .addColumn("bucket", "bigint")
    .addColumn("entries", "integer", (column) => column.notNull())
    .addPrimaryKeyConstraint("score_counts_key", ["board", "tier", "bucket"])
    .modifyEnd(keyOrdered)
    .execute();
}

async function addSeedFingerprints(db: Queries): Promise<void> {
  await db.schema.alterTable("entries").addColumn("seed_fingerprint", "text").execute();
  await db.schema.createIndex("removed_seed_fingerprints").on("entries").column("seed_fingerprint")
    .where(sql.ref("removed_at_ms"), "is not", null)
    .execute();
}

/** A migration's version is its place here, from 1. Add to the end, and never change one. */
const MIGRATIONS: Migration[] = [createLeaderboard, addSeedFingerprints, addNamesSeedsAndKeys];

export const SCHEMA_VERSION = MIGRATIONS.length;

/**
 * Brings the tables up to date: wholly or not at all, and once, however many servers start together.
 * Kysely's own migrator promises neither for SQLite. True if there were no tables before.
 */
export function migrate(db: Queries, flavour: Flavour, { mustExist }: Opening): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    await flavour.lock?.execute(transaction);
    await sql`create table if not exists coil_migrations (version integer primary key)`
      .execute(transaction);
    const applied = await transaction.selectFrom("coil_migrations").select("version").execute();
    const done = Math.max(0, ...applied.map(({ version }) => version));
    if (done === 0 && mustExist) throw new Error("it holds no leaderboard; check --db");
    if (done > SCHEMA_VERSION) {
      throw new Error(
        `its version is ${done}, and this Coil reads up to ${SCHEMA_VERSION}; update Coil`,
      );
    }
    for (let version = done + 1; version <= SCHEMA_VERSION; version++) {
      await MIGRATIONS[version - 1](transaction, flavour);
      await transaction.insertInto("coil_migrations").values({ version }).execute();
    }
    return done === 0;
  });
}
