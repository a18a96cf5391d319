import { signal } from "@preact/signals";
import { type Database, database } from "./database.ts";

export type Trouble = "blocked" | "full";

/** Why storage last refused, until it has taken all that it was given. */
export const storageTrouble = signal<Trouble | undefined>(undefined);

export function noteTrouble(error: unknown): Trouble {
  const full = (error as Error | null)?.name === "QuotaExceededError";
  return storageTrouble.value = full ? "full" : "blocked";
}

/** The answer to a query, or `otherwise` if storage refuses. */
export async function readOr<Value>(
  otherwise: Value,
  query: (db: Database) => Promise<Value>,
): Promise<Value> {
  try {
    return await query(await database());
  } catch (error) {
    noteTrouble(error);
    return otherwise;
  }
}

/** Asks the browser not to clear storage when it runs short. Some ask the player, so wait for a click. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}
