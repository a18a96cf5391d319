import { signal } from "@preact/signals";
import { isStorageFull } from "./connection.ts";
import { type Database, withDatabase } from "./database.ts";

export type Trouble = "blocked" | "full";

/** Why storage last refused, until it has taken all that it was given. */
export const storageTrouble = signal<Trouble | undefined>(undefined);

export function noteTrouble(error: unknown): Trouble {
  return storageTrouble.value = isStorageFull(error) ? "full" : "blocked";
}

/** The answer to a query, or `otherwise` if storage refuses. */
export async function readOr<Value>(
  otherwise: Value,
  query: (db: Database) => Promise<Value>,
): Promise<Value> {
  try {
    return await withDatabase(query);
  } catch (error) {
    noteTrouble(error);
    return otherwise;
  }
}
