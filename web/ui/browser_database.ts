import { type IDBPDatabase, openDB, type OpenDBCallbacks, unwrap } from "idb";

/** Runs `work` on an open database. `work` may run twice, so it should be one transaction. */
export type Connection<Schema> = <Result>(
  work: (db: IDBPDatabase<Schema>) => Promise<Result>,
) => Promise<Result>;

export function isStorageFull(error: unknown): boolean {
  return (error as Error | null)?.name === "QuotaExceededError";
}

const running = new Set<IDBTransaction>();

function abortAll(): void {
  for (const transaction of running) {
    try {
      transaction.abort();
    } catch {
      // It is committing already, and so blocks nothing.
    }
  }
}

/**
 * Safari freezes a page that has been left, in case the player comes back. A transaction that freezes
 * with it blocks the database for every later page, and no score would be kept.
 */
function abortBeforeFreezing<Schema>(db: IDBPDatabase<Schema>): void {
  const plain = unwrap(db as IDBPDatabase);
  const begin = plain.transaction.bind(plain);
  plain.transaction = (...given) => {
    const transaction = begin(...given);
    running.add(transaction);
    for (const end of ["complete", "abort"]) {
      transaction.addEventListener(end, () => running.delete(transaction));
    }
    return transaction;
  };
}

addEventListener("pagehide", ({ persisted }) => persisted && abortAll());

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

/** A line to this site's other tabs. A browser that blocks storage may block it too. */
export function openChannel<Message>(
  name: string,
  hear: (message: Message) => void,
): BroadcastChannel | undefined {
  try {
    const channel = new BroadcastChannel(name);
    channel.onmessage = ({ data }) => hear(data);
    return channel;
  } catch {
    return undefined;
  }
}
