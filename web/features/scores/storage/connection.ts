import { type IDBPDatabase, openDB, type OpenDBCallbacks } from "idb";
import { abortBeforeFreezing } from "./frozen_page.ts";

/** Runs `work` on an open database. `work` may run twice, so it should be one transaction. */
export type Connection<Schema> = <Result>(
  work: (db: IDBPDatabase<Schema>) => Promise<Result>,
) => Promise<Result>;

export function isStorageFull(error: unknown): boolean {
  return (error as Error | null)?.name === "QuotaExceededError";
}

/**
 * A database that is opened when it is first needed. Browsers drop connections, some without an
 * event and each with an error of its own, so work that fails is tried once more on a new one.
 */
export function connect<Schema>(
  name: string,
  version: number,
  upgrade: OpenDBCallbacks<Schema>["upgrade"],
): Connection<Schema> {
  let opening: Promise<IDBPDatabase<Schema>> | undefined;

  async function open(): Promise<IDBPDatabase<Schema>> {
    const db = await openDB<Schema>(name, version, { upgrade });
    // A newer Coil in another tab waits for this connection to close.
    db.onversionchange = () => db.close();
    abortBeforeFreezing(db);
    return db;
  }

  const attempt: Connection<Schema> = async (work) => {
    const used = opening ??= open();
    try {
      return await work(await used);
    } catch (error) {
      if (opening === used && !isStorageFull(error)) {
        opening = undefined;
        used.then((db) => db.close(), () => {});
      }
      throw error;
    }
  };

  return (work) =>
    attempt(work).catch((error) => isStorageFull(error) ? Promise.reject(error) : attempt(work));
}
