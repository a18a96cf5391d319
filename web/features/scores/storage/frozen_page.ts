// Safari freezes a page that has been left, in case the player comes back. A transaction that freezes
// with it blocks the database for every later page, and no score would be kept.

import { type IDBPDatabase, unwrap } from "idb";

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

/** Has a connection's transactions aborted if the page is about to freeze in the middle of them. */
export function abortBeforeFreezing<Schema>(db: IDBPDatabase<Schema>): void {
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
