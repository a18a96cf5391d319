import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { EMPTY_OUTBOX, type Outbox } from "./outbox.ts";

const NAME = "coil-leaderboard";
const SCHEMA_VERSION = 1;
/** The one store, and the key of its one record. */
const OUTBOX = "outbox";

/** As last read or written by this tab. */
export const outbox = signal(EMPTY_OUTBOX);

/** False once storage has refused. The outbox then lasts only as long as the page. */
export const outboxIsDurable = signal(true);

let opening: Promise<IDBPDatabase> | undefined;

let otherTabs: BroadcastChannel | undefined;

try {
  otherTabs = new BroadcastChannel(NAME);
  otherTabs.onmessage = () => changeOutbox((same) => same);
} catch {
  // Tabs then learn of each other's changes only when they make one themselves.
}

function database(): Promise<IDBPDatabase> {
  return opening ??= openDB(NAME, SCHEMA_VERSION, {
    upgrade: (db) => void db.createObjectStore(OUTBOX),
    blocking() {
      opening?.then((db) => db.close());
      opening = undefined;
    },
    terminated: () => opening = undefined,
  });
}

async function changeStored(change: (before: Outbox) => Outbox): Promise<Outbox> {
  const { store, done } = (await database()).transaction(OUTBOX, "readwrite");
  async function readAndWrite(): Promise<[Outbox, Outbox]> {
    const before: Outbox = await store.get(OUTBOX) ?? EMPTY_OUTBOX;
    const after = change(before);
    if (after !== before) await store.put(after, OUTBOX);
    return [before, after];
  }
  const [[before, after]] = await Promise.all([readAndWrite(), done]);
  if (after !== before) otherTabs?.postMessage(null);
  return after;
}

/** Transactions of all tabs take turns, so `change` sees every change before it. It never throws. */
export async function changeOutbox(change: (before: Outbox) => Outbox): Promise<Outbox> {
  if (outboxIsDurable.peek()) {
    try {
      return outbox.value = await changeStored(change);
    } catch {
      outboxIsDurable.value = false;
    }
  }
  return outbox.value = change(outbox.peek());
}
