import type { Selectable } from "kysely";
import type { Entry, LeaderboardPage } from "../../scores/api.ts";
import { leaderboardsOf } from "./leaderboards.ts";
import { countAbove, countAll } from "./score_counts.ts";
import type { Queries, Tables } from "./tables.ts";

export type EntryRow = Selectable<Tables["entries"]>;

/** A place in a leaderboard's order. It stays meaningful when its entry is removed. */
export type Cursor = Pick<Entry, "score" | "id">;

export interface LeaderboardRequest {
  readonly leaderboard: string;
  readonly limit: number;
  readonly after?: Cursor;
  readonly ownIds?: number[];
}

export const CURSOR = /^(\d{1,15})-(\d{1,15})$/;

export function parseCursor(text: string): Cursor | undefined {
  const [, score, id] = CURSOR.exec(text)?.map(Number) ?? [];
  return id === undefined ? undefined : { score, id };
}

function entryOf({ id, name, score, played_at_ms }: EntryRow, rank: number): Entry {
  return { id, rank, name, score, playedAt: new Date(played_at_ms).toISOString() };
}

export async function rankedOn(db: Queries, leaderboard: string, row: EntryRow): Promise<Entry> {
  return entryOf(row, 1 + await countAbove(db, leaderboard, row.score));
}

function rowsAfter(
  db: Queries,
  { leaderboard, after }: LeaderboardRequest,
  count: number,
): Promise<EntryRow[]> {
  let placings = db.selectFrom("placings").selectAll().where("board", "=", leaderboard);
  if (after) {
    placings = placings.where(({ eb, refTuple, tuple }) =>
      eb(refTuple("minus_score", "entry_id"), ">", tuple(-after.score, after.id))
    );
  }
  return db.selectFrom(placings.orderBy("minus_score").orderBy("entry_id").limit(count).as("page"))
    .innerJoin("entries", "id", "entry_id").selectAll("entries")
    .orderBy("minus_score").orderBy("entry_id")
    .execute();
}

/** Ranks rows that follow each other on a leaderboard, with at most two counts. */
async function ranked(
  db: Queries,
  request: LeaderboardRequest,
  rows: EntryRow[],
): Promise<Entry[]> {
  const entries: Entry[] = [];
  // How many entries precede the page. A later page may begin in the middle of a tie, so there
  // this is known only from the rank of its first lower score.
  let offset = request.after ? undefined : 0;
  for (const [index, row] of rows.entries()) {
    const previous = entries.at(-1);
    if (row.score === previous?.score) entries.push(entryOf(row, previous.rank));
    else if (offset !== undefined) entries.push(entryOf(row, offset + index + 1));
    else {
      entries.push(await rankedOn(db, request.leaderboard, row));
      if (previous) offset = entries[index].rank - index - 1;
    }
  }
  return entries;
}

async function bestOf(db: Queries, leaderboard: string, ids: number[]): Promise<Entry | null> {
  const rows = await db.selectFrom("entries").selectAll()
    .where("id", "in", ids).where("removed_at_ms", "is", null)
    .orderBy("score", "desc").orderBy("id")
    .execute();
  const best = rows.find((row) => leaderboardsOf(row).includes(leaderboard));
  return best ? rankedOn(db, leaderboard, best) : null;
}

/** A page of a leaderboard, at a cost that does not grow with the leaderboard or with the page's depth. */
export async function readLeaderboard(
  db: Queries,
  request: LeaderboardRequest,
): Promise<LeaderboardPage> {
  const { leaderboard, limit, ownIds } = request;
  const rows = await rowsAfter(db, request, limit + 1);
  const last = rows[limit - 1];
  return {
    entries: await ranked(db, request, rows.slice(0, limit)),
    next: rows.length > limit ? `${last.score}-${last.id}` : null,
    total: await countAll(db, leaderboard),
    ...(ownIds && { own: await bestOf(db, leaderboard, ownIds) }),
  };
}
