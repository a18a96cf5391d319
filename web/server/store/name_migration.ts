// Migration 3: names, seeds and keys, filled in for the entries that are there. Like every migration
// it spells out its own SQL, so that later changes to the store cannot change it.

import { sql } from "kysely";
import { nameKeyOf } from "../digests.ts";
import type { Flavour, Queries } from "./tables.ts";

const NAMES_AT_ONCE = 1000;

/** From `placings` and each entry's `name_key`: every name's games and best, and their counts. */
export const RANK_NAMES: readonly string[] = [
  `create temporary table named as
   select board, name_key, minus_score, entry_id,
     row_number() over (partition by board, name_key order by minus_score, entry_id) as place
   from placings join entries on id = entry_id`,
  `insert into placings
   select board || ' name:' || name_key, minus_score, entry_id from named order by 1, 2, 3`,
  `insert into bests
   select board, name_key, -minus_score, entry_id from named where place = 1 order by 1, 2`,
  `insert into placings select board || ' best', -score, entry_id from bests order by 1, 2, 3`,
  ...[1, 64, 4096, 262_144].map((width, tier) =>
    `insert into score_counts
     select board || ' best', ${tier}, score / ${width}, count(*) from bests group by 1, 3`
  ),
  "drop table named",
];

async function run(db: Queries, statements: readonly string[]): Promise<void> {
  for (const statement of statements) await sql.raw(statement).execute(db);
}

/** Neither database can fold a name as the page does. */
async function fillNameKeys(db: Queries): Promise<void> {
  await run(db, ["create temporary table name_keys (name text primary key, name_key text)"]);
  const names = await db.selectFrom("entries").select("name").distinct()
    .where("removed_at_ms", "is", null).execute();
  for (let first = 0; first < names.length; first += NAMES_AT_ONCE) {
    const rows = names.slice(first, first + NAMES_AT_ONCE)
      .map(({ name }) => sql`(${name}, ${nameKeyOf(name)})`);
    await sql`insert into name_keys values ${sql.join(rows)}`.execute(db);
  }
  await run(db, [
    `update entries set name_key = name_keys.name_key from name_keys
     where name_keys.name = entries.name`,
    "drop table name_keys",
  ]);
}

export async function addNamesSeedsAndKeys(db: Queries, flavour: Flavour): Promise<void> {
  const { keyOrdered, seedInJson } = flavour;
  await run(db, [
    "alter table entries add column name_key text",
    "alter table entries add column key_digest text",
    "create index key_digests on entries (key_digest) where key_digest is not null",
    `create table boards (board text primary key, setup text not null, revision integer not null,
       player text not null, daily text, changes bigint not null, entered_at_ms bigint not null)`,
  ]);
  await sql`create table bests (board text, name_key text, score bigint not null,
    entry_id bigint not null, primary key (board, name_key)) ${keyOrdered}`.execute(db);
  await sql`create table seeds (setup text, seed bigint, primary key (setup, seed)) ${keyOrdered}`
    .execute(db);

  await fillNameKeys(db);
  await run(db, RANK_NAMES);
  // Lander was the one game without chance.
  await sql`insert into seeds select distinct setup, ${seedInJson}
    from entries join replays on entry_id = id
    where daily is null and setup not like 'lander%'`.execute(db);
  await run(db, [
    `update entries
     set fingerprint = 'bot:' || fingerprint, seed_fingerprint = 'bot:' || seed_fingerprint
     where player = 'bot' and setup like 'lander%'`,
    `insert into boards
     select setup || ' ' || revision || ' ' || player || ' ' || coalesce('daily:' || daily, 'all'),
       setup, revision, player, daily, count(*), max(played_at_ms)
     from entries group by setup, revision, player, daily`,
  ]);
}
