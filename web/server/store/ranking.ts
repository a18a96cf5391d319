import type { Entry, LeaderboardPage } from "../../scores/api.ts";
import { bestsKey, gamesKey, leaderboardsOf } from "./leaderboards.ts";
import { countAbove, countAll } from "./score_counts.ts";
import type { EntryRow, Queries } from "./tables.ts";

/** A place in a leaderboard's order. It stays meaningful when its entry is removed. */
export type Cursor = Pick<Entry, "score" | "id">;

export interface LeaderboardRequest {
  readonly leaderboard: string;
  /** Only each name's best entry is listed and counted. */
  readonly each?: "best";
  /** Only this name's entries are listed, with their ranks among all. */
  readonly nameKey?: string;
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

/** The best entry of any of these names, ranked among each name's best. */
export async function bestOfNames(
  db: Queries,
  leaderboard: string,
  nameKeys: string[],
): Promise<Entry | undefined> {
  const row = await db.selectFrom("bests").innerJoin("entries", "id", "entry_id")
    .selectAll("entries").where("board", "=", leaderboard).where("bests.name_key", "in", nameKeys)
    .orderBy("bests.score", "desc").orderBy("entry_id").executeTakeFirst();
  return row && rankedOn(db, bestsKey(leaderboard), row);
}

async function bestOwn(
  db: Queries,
  { leaderboard, each }: LeaderboardRequest,
  ids: number[],
): Promise<Entry | undefined> {
  const rows = await db.selectFrom("entries").selectAll()
    .where("id", "in", ids).where("removed_at_ms", "is", null)
    .orderBy("score", "desc").orderBy("id")
    .execute();
  const own = rows.filter((row) => leaderboardsOf(row).includes(leaderboard));
  if (own.length === 0) return undefined;
  if (!each) return rankedOn(db, leaderboard, own[0]);
  return bestOfNames(db, leaderboard, [...new Set(own.map(({ name_key }) => name_key!))]);
}

/** One name's entries are few, so they are counted as they are. */
async function countPlacings(db: Queries, list: string): Promise<number> {
  const { count } = await db.selectFrom("placings").where("board", "=", list)
    .select(({ fn }) => fn.countAll<number>().as("count")).executeTakeFirstOrThrow();
  return count;
}

async function rankedApart(db: Queries, leaderboard: string, rows: EntryRow[]): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const row of rows) entries.push(await rankedOn(db, leaderboard, row));
  return entries;
}

/** A page of a leaderboard, at a cost that does not grow with the leaderboard or with the page's depth. */
export async function readLeaderboard(
  db: Queries,
  request: LeaderboardRequest,
): Promise<LeaderboardPage> {
  const { leaderboard, each, nameKey, limit, ownIds } = request;
  const whole = each ? bestsKey(leaderboard) : leaderboard;
  const list = { ...request, leaderboard: nameKey ? gamesKey(leaderboard, nameKey) : whole };
  const rows = await rowsAfter(db, list, limit + 1);
  const shown = rows.slice(0, limit);
  const last = rows[limit - 1];
  return {
    entries: await (nameKey ? rankedApart(db, whole, shown) : ranked(db, list, shown)),
    next: rows.length > limit ? `${last.score}-${last.id}` : null,
    total: await (nameKey ? countPlacings : countAll)(db, list.leaderboard),
    ...(ownIds && { own: await bestOwn(db, request, ownIds) ?? null }),
  };
}
