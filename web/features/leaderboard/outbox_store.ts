import { signal } from "@preact/signals";
import type { DBSchema } from "idb";
import { connect, openChannel } from "../../ui/browser_database.ts";
import { EMPTY_OUTBOX, type Outbox } from "./outbox.ts";

const NAME = "coil-leaderboard";
const SCHEMA_VERSION = 1;
/** The one store, and the key of its one record. */
const OUTBOX = "outbox";

interface Schema extends DBSchema {
  outbox: { key: string; value: Outbox };
}

type Change = (before: Outbox) => Outbox;

/** As last read or written by this tab. */
export const outbox = signal(EMPTY_OUTBOX);

/** False while storage refuses. The outbox then lasts only as long as the page. */
export const outboxIsDurable = signal(true);

const withDatabase = connect<Schema>(NAME, SCHEMA_VERSION, (db) => db.createObjectStore(OUTBOX));

/** Changes that storage refused. It is offered them again with each later one. */
let unstored: Change[] = [];
let lastChange = Promise.resolve(EMPTY_OUTBOX);

const otherTabs = openChannel(NAME, readOutbox);

function changeStored(changes: Change[]): Promise<Outbox> {
  return withDatabase(async (db) => {
    const { store, done } = db.transaction(OUTBOX, "readwrite");
    async function readAndWrite(): Promise<[Outbox, Outbox]> {
      const before = await store.get(OUTBOX) ?? EMPTY_OUTBOX;
      const after = changes.reduce((sum, change) => change(sum), before);
      if (after !== before) await store.put(after, OUTBOX);
      return [before, after];
    }
    const [[before, after]] = await Promise.all([readAndWrite(), done]);
    if (after !== before) otherTabs?.postMessage(null);
    return after;
  });
}

async function apply(change: Change): Promise<Outbox> {
  let after: Outbox;
  try {
    after = await changeStored([...unstored, change]);
    unstored = [];
    outboxIsDurable.value = true;
  } catch {
    after = change(outbox.peek());
    if (after !== outbox.peek()) unstored.push(change);
    outboxIsDurable.value = false;
  }
  return outbox.value = after;
}

/**
 * Transactions of all tabs take turns, so `change` sees every change before it. It may be called
 * more than once. This never throws.
 */
export function changeOutbox(change: Change): Promise<Outbox> {
  return lastChange = lastChange.then(() => apply(change));
}

export function readOutbox(): Promise<Outbox> {
  return changeOutbox((same) => same);
}
