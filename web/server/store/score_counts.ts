// A rank is a count of higher scores, and counting rows takes longer the more there are. So each
// leaderboard keeps counts by score range, in tiers whose buckets are 1, 64, 64² and 64³ scores wide.
// A rank then adds up fewer than 64 buckets in each tier but the widest, which has very few.

import type { Queries, Tables } from "./tables.ts";

export const FAN_OUT = 64;
export const TIERS = [0, 1, 2, 3];
const WIDEST = TIERS.length - 1;

function bucketsOf(score: number): { tier: number; bucket: number }[] {
  return TIERS.map((tier) => ({ tier, bucket: Math.floor(score / FAN_OUT ** tier) }));
}

/** `change` more entries of a score in a list. */
export interface CountChange {
  readonly board: string;
  readonly score: number;
  readonly change: number;
}

/** The caller holds its main leaderboard's row of `boards`, so no two writers can deadlock here. */
export async function changeCounts(db: Queries, changes: CountChange[]): Promise<void> {
  // PostgreSQL lets a statement change a row only once.
  const sums = new Map<string, Tables["score_counts"]>();
  for (const { board, score, change } of changes) {
    for (const { tier, bucket } of bucketsOf(score)) {
      const key = `${board} ${tier} ${bucket}`;
      sums.set(key, { board, tier, bucket, entries: change + (sums.get(key)?.entries ?? 0) });
    }
  }
  const rows = [...sums.values()].filter(({ entries }) => entries !== 0);
  await db.insertInto("score_counts").values(rows)
    .onConflict((conflict) =>
      conflict.columns(["board", "tier", "bucket"]).doUpdateSet((sum) => ({
        entries: sum("score_counts.entries", "+", sum.ref("excluded.entries")),
      }))
    )
    .execute();
}

/** Adds up runs of buckets, each from `first` to just before `end`. */
async function sumOf(
  db: Queries,
  leaderboard: string,
  runs: { tier: number; first: number; end: number }[],
): Promise<number> {
  const sums = runs.map(({ tier, first, end }) =>
    db.selectFrom("score_counts")
      .select(({ fn }) => fn.sum<number | null>("entries").as("sum"))
      .where("board", "=", leaderboard).where("tier", "=", tier)
      .where("bucket", ">=", first).where("bucket", "<", end)
  );
  const rows = await sums.reduce((all, each) => all.unionAll(each)).execute();
  return rows.reduce((total, { sum }) => total + (sum ?? 0), 0);
}

export function countAbove(db: Queries, leaderboard: string, score: number): Promise<number> {
  const runs = bucketsOf(score).map(({ tier, bucket }) => ({
    tier,
    first: bucket + 1,
    // From here on, the next tier counts.
    end: tier === WIDEST ? Number.MAX_SAFE_INTEGER : (Math.floor(bucket / FAN_OUT) + 1) * FAN_OUT,
  }));
  return sumOf(db, leaderboard, runs);
}

export function countAll(db: Queries, leaderboard: string): Promise<number> {
  return sumOf(db, leaderboard, [{ tier: WIDEST, first: 0, end: Number.MAX_SAFE_INTEGER }]);
}
