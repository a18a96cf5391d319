import { signal } from "@preact/signals";
import type { DBSchema, IDBPDatabase, IDBPTransaction } from "idb";
import type { Replay } from "../../../engine/replay/format.ts";
import { ownTextOf, withReference } from "../../../scores/own_text.ts";
import { ageOf, isRanked, rankingOf, type Score } from "../../../scores/ranking.ts";
import type { Interrupted } from "../../../scores/round.ts";
import { connect, isStorageFull } from "../../../ui/browser_database.ts";

const SCHEMA_VERSION = 2;

/** A score with its places in the two indexes, which are read forwards: best first, and newest first. */
export interface Row {
  readonly score: Score;
  /** Unranked games have none, which leaves them out of that index. */
  readonly rank?: [mode: string, ranking: string, negatedScore: number, age: number];
  readonly history: [mode: string, age: number, id: string];
  /** The digest of the text that it refers to, such as a level of one's own. */
  readonly text?: string;
}

/** A game in progress. Its id becomes that of its score. */
export interface Unfinished extends Interrupted {
  readonly savedAtMs: number;
}

/** A game is keyed by its id. Replays lie apart, so that listing scores never reads one. */
interface Schema extends DBSchema {
  scores: {
    key: string;
    value: Row;
    indexes: { rank: IDBValidKey; history: IDBValidKey; text: string };
  };
  replays: { key: string; value: Replay };
  unfinished: { key: string; value: Unfinished };
  /** Packed as in a link, by digest. */
  texts: { key: string; value: string };
}

const STORES = ["scores", "replays", "unfinished", "texts"] as const;

export type Database = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** `score` must be whole, as its ranking follows from its own text. */
export function rowOf(score: Score): Row {
  const { mode, id } = score;
  const age = ageOf(score);
  const own = ownTextOf(score);
  return {
    score: withReference(score),
    ...(own && { text: own.digest }),
    history: [mode, age, id],
    ...(isRanked(score) && { rank: [mode, rankingOf(score), -score.score, age] }),
  };
}

/** The keys of an index that belong to one game and come after `after`. A list sorts after all else. */
export function keysOf(mode: string, after: IDBValidKey = [mode]): IDBKeyRange {
  return IDBKeyRange.bound(after, [mode, []], true);
}

export const withDatabase = connect<Schema>("coil", SCHEMA_VERSION, (db, from, _to, upgrade) => {
  if (from < 1) {
    const scores = db.createObjectStore("scores", { keyPath: "score.id" });
    scores.createIndex("rank", "rank");
    scores.createIndex("history", "history");
    db.createObjectStore("replays");
    db.createObjectStore("unfinished", { keyPath: "id" });
  }
  upgrade.objectStore("scores").createIndex("text", "text");
  db.createObjectStore("texts");
});

/** Makes all of `change` or none of it. Transactions of all tabs take turns, so none undoes another. */
export function write<Result>(change: (writing: Writing) => Promise<Result>): Promise<Result> {
  return withDatabase(async (db) => {
    const writing = db.transaction(STORES, "readwrite");
    const changed = change(writing).catch((error) => {
      // A request that fails aborts by itself, but an error thrown between requests does not.
      if (!writing.error) writing.abort();
      throw error;
    });
    const [result, done] = await Promise.allSettled([changed, writing.done]);
    if (result.status === "rejected") throw writing.error ?? result.reason;
    if (done.status === "rejected") throw done.reason;
    return result.value;
  });
}

/** It is `outdated` once a newer Coil has upgraded the database, as in a tab that was left open. */
export type Trouble = "blocked" | "full" | "outdated";

/** Why storage last refused, until it has taken all that it was given. */
export const storageTrouble = signal<Trouble | undefined>(undefined);

export function noteTrouble(error: unknown): Trouble {
  const isOutdated = (error as Error | null)?.name === "VersionError";
  return storageTrouble.value = isOutdated ? "outdated" : isStorageFull(error) ? "full" : "blocked";
}

/** The answer to a query, or `otherwise` if storage refuses. */
export async function readOr<Value>(
  otherwise: Value,
  query: (db: Database) => Promise<Value>,
): Promise<Value> {
  try {
    return await withDatabase(query);
  } catch (error) {
    noteTrouble(error);
    return otherwise;
  }
}
