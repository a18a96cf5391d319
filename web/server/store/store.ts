import {
  type ActiveBoard,
  type CurrentEntry,
  type LeaderboardPage,
  PAGE_SIZE,
  type Receipt,
} from "../../scores/api.ts";
import type { StoreRefusal } from "../admission.ts";
import { nameKeyOf } from "../digests.ts";
import { activeBoards, countChanges } from "./activity.ts";
import { enter, type ProvedGame } from "./entering.ts";
import { bestsKey, leaderboardsOf, setupOfKey } from "./leaderboards.ts";
import { unplace } from "./placings.ts";
import { bestOfNames, type LeaderboardRequest, rankedOn, readLeaderboard } from "./ranking.ts";
import { countAll } from "./score_counts.ts";
import type { Database, EntryRow, Queries } from "./tables.ts";
import { probeWrite } from "./write_probe.ts";

export type Addition = { outcome: "added" | "known"; receipt: Receipt } | { outcome: StoreRefusal };

export interface EntryFilter {
  readonly setup?: string;
  /** Or any name that looks the same. */
  readonly name?: string;
  readonly beforeId?: number;
  readonly order: "newest" | "best";
  readonly limit: number;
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
    const entering = await this.#writes.transaction().execute((db) => enter(db, game, nowMs))
      .catch((error) => {
        this.#failedBytes = game.replay.length;
        throw error;
      });
    if (!("row" in entering)) return entering;
    const { outcome, row } = entering;
    if (outcome === "added") this.#failedBytes = undefined;
    return { outcome, receipt: await receiptOf(this.#reads, row) };
  }

  /** An entry as it is stored, unless it was removed. */
  row(id: number): Promise<EntryRow | undefined> {
    return this.#reads.selectFrom("entries").selectAll()
      .where("id", "=", id).where("removed_at_ms", "is", null).executeTakeFirst();
  }

  /** An entry as it stands now: among all entries, or with its name's rank among names. */
  async entry(id: number, each?: "best"): Promise<CurrentEntry | undefined> {
    const row = await this.row(id);
    if (!row) return undefined;
    const [main] = leaderboardsOf(row);
    const best = each && await bestOfNames(this.#reads, main, [row.name_key!]);
    return {
      ...await receiptOf(this.#reads, row),
      ...setupOfKey(row.setup),
      revision: row.revision,
      total: await countAll(this.#reads, best ? bestsKey(main) : main),
      ...(best && { rank: best.rank, best }),
    };
  }

  /** The newest entries that were made with a key. */
  async sentWith(keyDigest: string): Promise<Receipt[]> {
    const rows = await this.#reads.selectFrom("entries").selectAll()
      .where("key_digest", "=", keyDigest).orderBy("id", "desc").limit(PAGE_SIZE.default).execute();
    return Promise.all(rows.map((row) => receiptOf(this.#reads, row)));
  }

  activeBoards(nowMs: number): Promise<ActiveBoard[]> {
    return activeBoards(this.#reads, nowMs);
  }

  countChanges(boards: string[]): Promise<Map<string, number>> {
    return countChanges(this.#reads, boards);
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
    if (name !== undefined) query = query.where("name_key", "=", nameKeyOf(name));
    if (beforeId !== undefined) query = query.where("id", "<", beforeId);
    query = order === "best" ? query.orderBy("score", "desc").orderBy("id") : query;
    return query.orderBy("id", "desc").limit(limit).execute();
  }

  /** Takes an entry off its leaderboards for good, with its name and replay. False if there is none. */
  remove(id: number, nowMs: number): Promise<boolean> {
    return this.#writes.transaction().execute(async (db) => {
      const row = await db.updateTable("entries").set({
        name: "",
        key_digest: null,
        removed_at_ms: nowMs,
      })
        .where("id", "=", id).where("removed_at_ms", "is", null)
        .returningAll().executeTakeFirst();
      if (!row) return false;
      await db.deleteFrom("replays").where("entry_id", "=", id).execute();
      await unplace(db, row);
      await db.updateTable("entries").set({ name_key: null }).where("id", "=", id).execute();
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
