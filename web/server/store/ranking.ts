import type { Selectable } from "kysely";
import type { BoardPage, Entry } from "../../scores/api.ts";
import { boardsOf } from "./boards.ts";
import { countAbove, countAll } from "./score_counts.ts";
import type { Queries, Tables } from "./tables.ts";

export type EntryRow = Selectable<Tables["entries"]>;

/** A place in a board's order. It stays meaningful when its entry is removed. */
export type Cursor = Pick<Entry, "score" | "id">;

export interface BoardRequest {
  readonly board: string;
  readonly limit: number;
  readonly after?: Cursor;
  readonly ownIds?: number[];
}

export function parseCursor(text: string): Cursor | undefined {
  const [, score, id] = /^(\d{1,15})-(\d{1,15})$/.exec(text)?.map(Number) ?? [];
  return id === undefined ? undefined : { score, id };
}

function entryOf({ id, name, score, played_at_ms }: EntryRow, rank: number): Entry {
  return { id, rank, name, score, playedAt: new Date(played_at_ms).toISOString() };
}

export async function rankedOn(db: Queries, board: string, row: EntryRow): Promise<Entry> {
  return entryOf(row, 1 + await countAbove(db, board, row.score));
}

function rowsAfter(
  db: Queries,
  { board, after }: BoardRequest,
  count: number,
): Promise<EntryRow[]> {
  let placings = db.selectFrom("placings").selectAll().where("board", "=", board);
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

/** Ranks rows that follow each other on a board, with at most two counts. */
async function ranked(db: Queries, request: BoardRequest, rows: EntryRow[]): Promise<Entry[]> {
  const entries: Entry[] = [];
  // A later page may begin among equal scores, so its offset shows only at the first lower one.
  let offset = request.after ? undefined : 0;
  for (const [index, row] of rows.entries()) {
    const previous = entries.at(-1);
    if (row.score === previous?.score) entries.push(entryOf(row, previous.rank));
    else if (offset !== undefined) entries.push(entryOf(row, offset + index + 1));
    else {
      entries.push(await rankedOn(db, request.board, row));
      if (previous) offset = entries[index].rank - index - 1;
    }
  }
  return entries;
}

async function bestOf(db: Queries, board: string, ids: number[]): Promise<Entry | null> {
  const rows = await db.selectFrom("entries").selectAll()
    .where("id", "in", ids).where("removed_at_ms", "is", null)
    .orderBy("score", "desc").orderBy("id")
    .execute();
  const best = rows.find((row) => boardsOf(row).includes(board));
  return best ? rankedOn(db, board, best) : null;
}

/** A page of a board, at a cost that does not grow with the board or with the page's depth. */
export async function readBoard(db: Queries, request: BoardRequest): Promise<BoardPage> {
  const { board, limit, ownIds } = request;
  const rows = await rowsAfter(db, request, limit + 1);
  const last = rows[limit - 1];
  return {
    entries: await ranked(db, request, rows.slice(0, limit)),
    next: rows.length > limit ? `${last.score}-${last.id}` : null,
    total: await countAll(db, board),
    ...(ownIds && { own: await bestOf(db, board, ownIds) }),
  };
}
