// Which leaderboards have changed, and where people play.

import { catalog } from "../../engine/catalog.ts";
import { isOpenDay } from "../../scores/admission.ts";
import type { ActiveBoard } from "../../scores/api.ts";
import { setupOfKey } from "./leaderboards.ts";
import { readLeaderboard } from "./ranking.ts";
import type { Queries } from "./tables.ts";

const MOST_ACTIVE_BOARDS = 6;
const BOARDS_AT_ONCE = 100;

/** How often each of these main leaderboards has changed. One that never has is left out. */
export async function countChanges(db: Queries, boards: string[]): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for (let first = 0; first < boards.length; first += BOARDS_AT_ONCE) {
    const rows = await db.selectFrom("boards").select(["board", "changes"])
      .where("board", "in", boards.slice(first, first + BOARDS_AT_ONCE)).execute();
    for (const { board, changes } of rows) counts.set(board, changes);
  }
  return counts;
}

/** The leaderboards on which people last entered a game, and still can. */
export async function activeBoards(db: Queries, nowMs: number): Promise<ActiveBoard[]> {
  const rows = await db.selectFrom("boards").selectAll().where("player", "=", "person")
    .orderBy("entered_at_ms", "desc").limit(BOARDS_AT_ONCE).execute();
  const active: ActiveBoard[] = [];
  for (const { board, setup: key, revision, daily, entered_at_ms } of rows) {
    if (daily && !isOpenDay(daily, nowMs)) continue;
    const setup = setupOfKey(key);
    if (revision !== catalog[setup.mode].revision) continue;
    const request = { leaderboard: board, each: "best", limit: 1 } as const;
    const { entries: [leader], total } = await readLeaderboard(db, request);
    if (!leader) continue;
    const enteredAt = new Date(entered_at_ms).toISOString();
    active.push({ ...setup, ...(daily && { daily }), total, leader, enteredAt });
    if (active.length === MOST_ACTIVE_BOARDS) break;
  }
  return active;
}
