import type { CurrentEntry, LeaderboardPage, Receipt } from "../../scores/api.ts";
import { type Contest, leaderboardsOf, setupOfKey } from "./leaderboards.ts";
import { type EntryRow, type LeaderboardRequest, rankedOn, readLeaderboard } from "./ranking.ts";
import { changeCounts, countAll } from "./score_counts.ts";
import type { Database, Queries } from "./tables.ts";
import { probeWrite } from "./write_probe.ts";

/** A game that the server has played again. */
export interface ProvedGame extends Contest {
  /** Equal for two sendings of the same game. */
  readonly fingerprint: string;
  /**
   * Only for a game without chance, where two players can honestly play the same moves, so that
   * `fingerprint` includes the name. This one includes the seed instead, and so recognises a removed
   * replay that is sent again under another name.
   */
  readonly seedFingerprint?: string;
  readonly name: string;
  readonly score: number;
  /** As JSON. */
  readonly replay: string;
}

export type Addition = { outcome: "added" | "known"; receipt: Receipt } | { outcome: "removed" };

export interface EntryFilter {
  readonly setup?: string;
  readonly name?: string;
  readonly beforeId?: number;
  readonly order: "newest" | "best";
  readonly limit: number;
}

async function copiesRemovedGame(db: Queries, { seedFingerprint }: ProvedGame): Promise<boolean> {
  if (seedFingerprint === undefined) return false;
  const removed = await db.selectFrom("entries").select("id")
    .where("seed_fingerprint", "=", seedFingerprint).where("removed_at_ms", "is not", null)
    .executeTakeFirst();
  return removed !== undefined;
}

/** Enters a game, unless it is known or removed. The unique index settles a race between servers. */
async function insert(db: Queries, game: ProvedGame, nowMs: number): Promise<EntryRow | undefined> {
  if (await copiesRemovedGame(db, game)) return undefined;
  const { replay, seedFingerprint = null, ...fields } = game;
  const row = await db.insertInto("entries")
    .values({ ...fields, seed_fingerprint: seedFingerprint, played_at_ms: nowMs })
    .onConflict((conflict) => conflict.column("fingerprint").doNothing())
    .returningAll().executeTakeFirst();
  if (!row) return undefined;
  const leaderboards = leaderboardsOf(row);
  await db.insertInto("replays").values({ entry_id: row.id, json: replay }).execute();
  const placing = { minus_score: -row.score, entry_id: row.id };
  const placings = leaderboards.map((board) => ({ board, ...placing }));
  await db.insertInto("placings").values(placings).execute();
  // Last, because other writers to these leaderboards wait from here until the commit.
  await changeCounts(db, leaderboards, row.score, 1);
  return row;
}

async function receiptOf(db: Queries, row: EntryRow): Promise<Receipt> {
  const { player, daily } = row;
  return { ...await rankedOn(db, leaderboardsOf(row)[0], row), player, ...(daily && { daily }) };
}

/** The shared leaderboard, on either database. */
export class Store {
  readonly #reads: Queries;
  readonly #writes: Queries;
  /** The size of the replay that could not be stored, until a later write succeeds. */
  #failedBytes: number | undefined;
  #probe: Promise<void> | undefined;

  constructor(readonly database: Database) {
    this.#reads = database.reads;
    this.#writes = database.writes;
  }

  /** Enters a game once. By the time this resolves, it is on the disk. */
  async add(game: ProvedGame, nowMs: number): Promise<Addition> {
    const added = await this.#writes.transaction().execute((db) => insert(db, game, nowMs))
      .catch((error) => {
        this.#failedBytes = game.replay.length;
        throw error;
      });
    if (added) this.#failedBytes = undefined;
    const row = added ?? await this.#reads.selectFrom("entries").selectAll()
      .where("fingerprint", "=", game.fingerprint).executeTakeFirst();
    if (!row || row.removed_at_ms !== null) return { outcome: "removed" };
    return { outcome: added ? "added" : "known", receipt: await receiptOf(this.#reads, row) };
  }

  /** An entry as it stands now, unless it was removed. */
  async entry(id: number): Promise<CurrentEntry | undefined> {
    const row = await this.#reads.selectFrom("entries").selectAll()
      .where("id", "=", id).where("removed_at_ms", "is", null).executeTakeFirst();
    return row && {
      ...await receiptOf(this.#reads, row),
      ...setupOfKey(row.setup),
      revision: row.revision,
      total: await countAll(this.#reads, leaderboardsOf(row)[0]),
    };
  }

  leaderboard(request: LeaderboardRequest): Promise<LeaderboardPage> {
    return readLeaderboard(this.#reads, request);
  }

  /** An entry's replay, as JSON. */
  async replay(id: number): Promise<string | undefined> {
    const query = this.#reads.selectFrom("replays").select("json").where("entry_id", "=", id);
    return (await query.executeTakeFirst())?.json;
  }

  /** Entries of all leaderboards, for the operator. It may read the whole table. */
  list({ setup, name, beforeId, order, limit }: EntryFilter): Promise<EntryRow[]> {
    let query = this.#reads.selectFrom("entries").selectAll().where("removed_at_ms", "is", null);
    if (setup !== undefined) query = query.where("setup", "=", setup);
    if (name !== undefined) query = query.where("name", "=", name);
    if (beforeId !== undefined) query = query.where("id", "<", beforeId);
    query = order === "best" ? query.orderBy("score", "desc").orderBy("id") : query;
    return query.orderBy("id", "desc").limit(limit).execute();
  }

  /** Takes an entry off its leaderboards for good, with its name and replay. False if there is none. */
  remove(id: number, nowMs: number): Promise<boolean> {
    return this.#writes.transaction().execute(async (db) => {
      const row = await db.updateTable("entries").set({ name: "", removed_at_ms: nowMs })
        .where("id", "=", id).where("removed_at_ms", "is", null)
        .returningAll().executeTakeFirst();
      if (!row) return false;
      const leaderboards = leaderboardsOf(row);
      await db.deleteFrom("replays").where("entry_id", "=", id).execute();
      await db.deleteFrom("placings")
        .where("board", "in", leaderboards).where("minus_score", "=", -row.score)
        .where("entry_id", "=", id)
        .execute();
      await changeCounts(db, leaderboards, row.score, -1);
      return true;
    });
  }

  /** Throws unless the database answers and, if the last score could not be stored, now could. */
  async checkHealth(): Promise<void> {
    await this.#reads.selectFrom("coil_migrations").select("version").execute();
    const bytes = this.#failedBytes;
    if (bytes === undefined) return;
    this.#probe ??= this.#writes.transaction().execute((db) => probeWrite(db, bytes))
      .finally(() => this.#probe = undefined);
    await this.#probe;
    this.#failedBytes = undefined;
  }

  async close(): Promise<void> {
    await this.#reads.destroy();
    await this.#writes.destroy();
  }
}
