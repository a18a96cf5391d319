import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { EMPTY_LEDGER, type Ledger } from "./outbox.ts";

const NAME = "coil-outbox";
const SCHEMA_VERSION = 1;
/** The one store, and the key of its one record. */
const LEDGER = "ledger";

/** As last read or written by this tab. */
export const ledger = signal(EMPTY_LEDGER);

/** False once storage has refused. The ledger then lasts only as long as the page. */
export const ledgerIsDurable = signal(true);

let opening: Promise<IDBPDatabase> | undefined;

let otherTabs: BroadcastChannel | undefined;

try {
  otherTabs = new BroadcastChannel(NAME);
  otherTabs.onmessage = () => changeLedger((same) => same);
} catch {
  // Tabs then learn of each other's changes only when they make one themselves.
}

function database(): Promise<IDBPDatabase> {
  return opening ??= openDB(NAME, SCHEMA_VERSION, {
    upgrade: (db) => void db.createObjectStore(LEDGER),
    blocking() {
      opening?.then((db) => db.close());
      opening = undefined;
    },
    terminated: () => opening = undefined,
  });
}

async function changeStored(change: (before: Ledger) => Ledger): Promise<Ledger> {
  const { store, done } = (await database()).transaction(LEDGER, "readwrite");
  async function readAndWrite(): Promise<[Ledger, Ledger]> {
    const before: Ledger = await store.get(LEDGER) ?? EMPTY_LEDGER;
    const after = change(before);
    if (after !== before) await store.put(after, LEDGER);
    return [before, after];
  }
  const [[before, after]] = await Promise.all([readAndWrite(), done]);
  if (after !== before) otherTabs?.postMessage(null);
  return after;
}

/** Transactions of all tabs take turns, so `change` sees every change before it. It never throws. */
export async function changeLedger(change: (before: Ledger) => Ledger): Promise<Ledger> {
  if (ledgerIsDurable.peek()) {
    try {
      return ledger.value = await changeStored(change);
    } catch {
      ledgerIsDurable.value = false;
    }
  }
  return ledger.value = change(ledger.peek());
}
