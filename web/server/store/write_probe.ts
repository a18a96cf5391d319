import { randomBytes } from "node:crypto";
import type { Queries } from "./tables.ts";

/** Below every real entry's id. */
const PROBE_ID = 0;

/** More than the rows and index pages that an entry writes besides its replay. */
const ENTRY_BYTES = 64 * 1024;

/** Throws unless an entry with a replay of this size could be stored. It leaves none behind. */
export async function probeWrite(db: Queries, replayBytes: number): Promise<void> {
  // Random, because PostgreSQL compresses what it can.
  const json = randomBytes(Math.ceil((ENTRY_BYTES + replayBytes) / 2)).toString("hex");
  const blank = { fingerprint: "", name: "", setup: "", revision: 0, score: 0, played_at_ms: 0 };
  await db.insertInto("entries").values({ ...blank, id: PROBE_ID, player: "bot" }).execute();
  await db.insertInto("replays").values({ entry_id: PROBE_ID, json }).execute();
  await db.deleteFrom("replays").where("entry_id", "=", PROBE_ID).execute();
  await db.deleteFrom("entries").where("id", "=", PROBE_ID).execute();
}
