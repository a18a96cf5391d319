import type { Generated, Kysely } from "kysely";
import type { RankedPlayer } from "../../scores/api.ts";

/** The tables, as the newest migration leaves them. */
export interface Tables {
  /** A removed entry keeps its row, without its name, so that its game cannot be sent again. */
  entries: {
    id: Generated<number>;
    fingerprint: string;
    seed_fingerprint: string | null;
    name: string;
    /** As `setupKey` spells it. */
    setup: string;
    revision: number;
    player: RankedPlayer;
    daily: string | null;
    score: number;
    played_at_ms: number;
    removed_at_ms: number | null;
  };
  /** Apart from the entries, so that reading a leaderboard never pages through them. */
  replays: { entry_id: number; json: string };
  /**
   * Each entry on each of its leaderboards. With the score negated, the key's order is the leaderboard's.
   * `board` is a leaderboard's key: released databases fix that name.
   */
  placings: { board: string; minus_score: number; entry_id: number };
  /** See `score_counts.ts`. */
  score_counts: { board: string; tier: number; bucket: number; entries: number };
  coil_migrations: { version: number };
}

export type Queries = Kysely<Tables>;

export interface Opening {
  /** A database that holds no leaderboard yet is refused, and left as it was. */
  readonly mustExist?: boolean;
}

/** An open database. Reading has connections of its own, so it never queues behind writing. */
export interface Database {
  readonly reads: Queries;
  readonly writes: Queries;
  /** Whether opening it made the leaderboard's tables. */
  readonly isNew: boolean;
  /** Clears what was deleted out of the files. PostgreSQL's files are not Coil's to clear. */
  eraseDeleted?(): Promise<void>;
}
