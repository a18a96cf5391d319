// Whether a proved game is entered. Unique keys decide, so that two servers cannot both say yes.

import { isOpenDay } from "../../scores/admission.ts";
import type { StoreRefusal } from "../admission.ts";
import { nameKeyOf } from "../digests.ts";
import type { Contest } from "./leaderboards.ts";
import { place } from "./placings.ts";
import type { EntryRow, Queries } from "./tables.ts";

/** A game that the server has played again. */
export interface ProvedGame extends Contest {
  /** Equal for two sendings of the same game. */
  readonly fingerprint: string;
  /**
   * Only where two players can honestly play the same moves, so that
   * `fingerprint` includes the name. This one includes the seed instead, and so recognises a removed
   * replay that is sent again under another name.
   */
  readonly seedFingerprint?: string;
  /** For such a game too: with the name as typed, which is how version 2 of the tables knew it. */
  readonly formerFingerprint?: string;
  /** Unless everyone has the same, as in a daily challenge, or it changes nothing. */
  readonly seed?: number;
  readonly keyDigest?: string;
  readonly name: string;
  readonly score: number;
  /** As JSON. */
  readonly replay: string;
}

export type Entering = { outcome: "added" | "known"; row: EntryRow } | { outcome: StoreRefusal };

async function copiesRemovedGame(db: Queries, { seedFingerprint }: ProvedGame): Promise<boolean> {
  if (seedFingerprint === undefined) return false;
  const removed = await db.selectFrom("entries").select("id")
    .where("seed_fingerprint", "=", seedFingerprint).where("removed_at_ms", "is not", null)
    .executeTakeFirst();
  return removed !== undefined;
}

/** Every entry takes its seed for good, but only a person needs one that is free. */
async function takeSeed(db: Queries, { setup, seed, player }: ProvedGame): Promise<boolean> {
  if (seed === undefined) return true;
  const taken = await db.insertInto("seeds").values({ setup, seed })
    .onConflict((conflict) => conflict.doNothing()).returning("seed").executeTakeFirst();
  return taken !== undefined || player === "bot";
}

async function whyNot(
  db: Queries,
  game: ProvedGame,
  nowMs: number,
): Promise<StoreRefusal | undefined> {
  if (await copiesRemovedGame(db, game)) return "removed";
  if (game.daily && !isOpenDay(game.daily, nowMs)) return "daily-closed";
  if (!await takeSeed(db, game)) return "seed-taken";
}

async function known(db: Queries, fingerprint: string | undefined): Promise<Entering | undefined> {
  if (fingerprint === undefined) return undefined;
  const row = await db.selectFrom("entries").selectAll().where("fingerprint", "=", fingerprint)
    .executeTakeFirst();
  return row && (row.removed_at_ms === null ? { outcome: "known", row } : { outcome: "removed" });
}

/** In a transaction. A game that is entered already is known, whatever would now be held against it. */
export async function enter(db: Queries, game: ProvedGame, nowMs: number): Promise<Entering> {
  const { fingerprint, name, setup, revision, player, daily, score } = game;
  const former = await known(db, game.formerFingerprint);
  if (former) return former;
  const refusal = await whyNot(db, game, nowMs);
  if (refusal) return await known(db, fingerprint) ?? { outcome: refusal };

  const row = await db.insertInto("entries")
    .values({
      ...{ fingerprint, name, setup, revision, player, daily, score },
      seed_fingerprint: game.seedFingerprint ?? null,
      name_key: nameKeyOf(name),
      key_digest: game.keyDigest ?? null,
      played_at_ms: nowMs,
    })
    .onConflict((conflict) => conflict.column("fingerprint").doNothing())
    .returningAll().executeTakeFirst();
  if (!row) return (await known(db, fingerprint))!;
  await db.insertInto("replays").values({ entry_id: row.id, json: game.replay }).execute();
  await place(db, row);
  return { outcome: "added", row };
}
