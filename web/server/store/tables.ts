import type { Generated, Kysely, RawBuilder, Selectable } from "kysely";
import type { RankedPlayer } from "../../scores/api.ts";

/** The tables, as the newest migration leaves them. */
export interface Tables {
  /** A removed entry keeps its row, without its name, so that its game cannot be sent again. */
  entries: {
    id: Generated<number>;
    fingerprint: string;
    seed_fingerprint: string | null;
    name: string;
    /** As `nameKeyOf` gives it. */
    name_key: string | null;
    /** Of the secret that withdraws it. */
    key_digest: string | null;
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
  /** Each name's best entry on each leaderboard. */
  bests: { board: string; name_key: string; score: number; entry_id: number };
  /** The seeds that entries have taken. Removing an entry does not free its seed. */
  seeds: { setup: string; seed: number };
  /** Each main leaderboard. `changes` counts additions and removals, and so covers its weeks too. */
  boards: {
    board: string;
    setup: string;
    revision: number;
    player: RankedPlayer;
    daily: string | null;
    changes: number;
    entered_at_ms: number;
  };
  coil_migrations: { version: number };
}

export type EntryRow = Selectable<Tables["entries"]>;

export type Queries = Kysely<Tables>;

/** The little that the two databases spell differently. */
export interface Flavour {
  /** The type of a primary key that numbers its rows. */
  readonly serialKey: RawBuilder<unknown>;
  /** Stores a table in the order of its primary key, where that is a choice. */
  readonly keyOrdered: RawBuilder<unknown>;
  /** The seed in the column `json`, as a number. */
  readonly seedInJson: RawBuilder<unknown>;
  /** Makes other servers wait until this transaction ends. In SQLite, beginning one does that. */
  readonly lock?: RawBuilder<unknown>;
}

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
