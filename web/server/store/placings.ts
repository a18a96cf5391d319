// An entry is in up to three lists for each of its leaderboards: that of all entries, that of its
// name's games, and that of each name's best. All are rows of `placings`, and are read alike.

import { bestsKey, gamesKey, leaderboardsOf } from "./leaderboards.ts";
import { changeCounts, type CountChange } from "./score_counts.ts";
import type { EntryRow, Queries, Tables } from "./tables.ts";

type Placing = Tables["placings"];
type Best = Tables["bests"];

/** In `bests`, while a name's first entry is being placed. */
const NO_ENTRY = 0;

async function insert(db: Queries, placings: Placing[]): Promise<void> {
  await db.insertInto("placings").values(placings).execute();
}

async function erase(db: Queries, { board, minus_score, entry_id }: Placing): Promise<void> {
  await db.deleteFrom("placings")
    .where("board", "=", board).where("minus_score", "=", minus_score)
    .where("entry_id", "=", entry_id).execute();
}

function placingsOf(row: EntryRow): Placing[] {
  return leaderboardsOf(row).flatMap((board) => [board, gamesKey(board, row.name_key!)])
    .map((board) => ({ board, minus_score: -row.score, entry_id: row.id }));
}

/** A name's bests so far. Whoever else changes that name's entries waits from here until the commit. */
function lockBests(db: Queries, row: EntryRow): Promise<Best[]> {
  const blank = { name_key: row.name_key!, score: -1, entry_id: NO_ENTRY };
  return db.insertInto("bests").values(leaderboardsOf(row).map((board) => ({ board, ...blank })))
    .onConflict((conflict) =>
      conflict.columns(["board", "name_key"]).doUpdateSet(({ ref }) => ({
        score: ref("bests.score"),
      }))
    )
    .returningAll().execute();
}

/** Puts another entry, or none, in the place of a name's best. */
async function replaceBest(
  db: Queries,
  old: Best,
  next: Pick<Best, "score" | "entry_id"> | undefined,
): Promise<CountChange[]> {
  const board = bestsKey(old.board);
  const changes: CountChange[] = [];
  if (old.entry_id !== NO_ENTRY) {
    await erase(db, { board, minus_score: -old.score, entry_id: old.entry_id });
    changes.push({ board, score: old.score, change: -1 });
  }
  if (next) {
    await insert(db, [{ board, minus_score: -next.score, entry_id: next.entry_id }]);
    changes.push({ board, score: next.score, change: 1 });
  }
  const key = { board: old.board, name_key: old.name_key };
  if (next) await db.updateTable("bests").set(next).where(({ and }) => and(key)).execute();
  else await db.deleteFrom("bests").where(({ and }) => and(key)).execute();
  return changes;
}

/** Last in a transaction, because other writers to these leaderboards wait from here until the commit. */
async function publish(
  db: Queries,
  row: EntryRow,
  change: 1 | -1,
  ofBests: CountChange[],
): Promise<void> {
  const { setup, revision, player, daily, score, played_at_ms } = row;
  const boards = leaderboardsOf(row);
  const contest = { board: boards[0], setup, revision, player, daily };
  await db.insertInto("boards").values({ ...contest, changes: 1, entered_at_ms: played_at_ms })
    .onConflict((conflict) =>
      conflict.column("board").doUpdateSet((sum) => ({
        changes: sum("boards.changes", "+", 1),
        ...(change > 0 && { entered_at_ms: played_at_ms }),
      }))
    )
    .execute();
  await changeCounts(db, [...boards.map((board) => ({ board, score, change })), ...ofBests]);
}

export async function place(db: Queries, row: EntryRow): Promise<void> {
  const { score, id } = row;
  const changes: CountChange[] = [];
  await insert(db, placingsOf(row));
  for (const best of await lockBests(db, row)) {
    const isBetter = score > best.score || (score === best.score && id < best.entry_id);
    if (isBetter) changes.push(...await replaceBest(db, best, { score, entry_id: id }));
  }
  await publish(db, row, 1, changes);
}

export async function unplace(db: Queries, row: EntryRow): Promise<void> {
  const changes: CountChange[] = [];
  const bests = await lockBests(db, row);
  for (const placing of placingsOf(row)) await erase(db, placing);
  for (const best of bests.filter(({ entry_id }) => entry_id === row.id)) {
    const next = await db.selectFrom("placings")
      .select(({ neg }) => ["entry_id", neg("minus_score").as("score")])
      .where("board", "=", gamesKey(best.board, best.name_key))
      .orderBy("minus_score").orderBy("entry_id").limit(1).executeTakeFirst();
    changes.push(...await replaceBest(db, best, next));
  }
  await publish(db, row, -1, changes);
}
