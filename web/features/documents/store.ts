import { signal } from "@preact/signals";
import type { DBSchema } from "idb";
import { useLayoutEffect } from "preact/hooks";
import {
  additionTo,
  checkDocument,
  type DocumentKind,
  type KeptDocument,
} from "../../scores/documents.ts";
import { newRoundId } from "../../scores/round.ts";
import { connect, openChannel } from "../../ui/browser_database.ts";
import { noteUnwritten, takeUnwritten } from "./unwritten.ts";

const NAME = "coil-documents";
const SCHEMA_VERSION = 1;

interface Schema extends DBSchema {
  documents: { key: string; value: KeptDocument };
}

const withDatabase = connect<Schema>(
  NAME,
  SCHEMA_VERSION,
  (db) => db.createObjectStore("documents", { keyPath: "id" }),
);

/** Changes that storage has yet to take, by id. Nothing stands for a removal. */
const waiting = new Map<string, KeptDocument | undefined>();
/** What storage had at the last reading, with this tab's changes since. */
const known = signal<readonly KeptDocument[]>([]);
const hasRead = signal(false);
let lastTurn = Promise.resolve();

/** False while storage refuses. Changes then last only as long as the page, and go into backups. */
export const documentsAreDurable = signal(true);

export const newDocumentId = newRoundId;

const otherTabs = openChannel(NAME, () => hasRead.peek() && read());

addEventListener("pagehide", () => waitingDocuments().forEach(noteUnwritten));

function waitingDocuments(): KeptDocument[] {
  return [...waiting.values()].filter((each) => each !== undefined);
}

function isOutdated({ id, changedAtMs }: KeptDocument): boolean {
  return known.peek().some((each) => each.id === id && each.changedAtMs > changedAtMs);
}

function show(documents: readonly KeptDocument[]): void {
  known.value = [...documents.filter(({ id }) => !waiting.has(id)), ...waitingDocuments()]
    .sort((a, b) => b.changedAtMs - a.changedAtMs);
}

function inTurn(work: () => Promise<void>): Promise<void> {
  return lastTurn = lastTurn.then(work).catch(() => void (documentsAreDurable.value = false));
}

async function read(): Promise<void> {
  await inTurn(async () => show(await withDatabase((db) => db.getAll("documents"))));
  takeUnwritten((kept) => isOutdated(kept) || change(kept.id, kept));
  hasRead.value = true;
}

/** Changes that come while one is written are written together, so each key press may be saved. */
async function writeWaiting(): Promise<void> {
  const changes = [...waiting];
  if (changes.length === 0) return;
  await withDatabase(async (db) => {
    const { store, done } = db.transaction("documents", "readwrite");
    const writes = changes.map(async ([id, kept]) =>
      await (kept ? store.put(kept) : store.delete(id))
    );
    await Promise.all([...writes, done]);
  });
  for (const [id, kept] of changes) if (waiting.get(id) === kept) waiting.delete(id);
  documentsAreDurable.value = true;
  otherTabs?.postMessage(null);
}

function change(id: string, kept?: KeptDocument): Promise<void> {
  waiting.set(id, kept);
  show(known.peek());
  return inTurn(writeWaiting);
}

/**
 * Adds a document, or replaces the one of its id. Lists show it at once. It throws a `CoilError` past
 * a limit, but not if storage refuses: see `documentsAreDurable`.
 */
export function saveDocument(document: Omit<KeptDocument, "changedAtMs">): Promise<void> {
  return change(document.id, checkDocument({ ...document, changedAtMs: Date.now() }));
}

export function removeDocument(id: string): Promise<void> {
  return change(id);
}

/** Of every kind, the last changed first. */
export async function allDocuments(): Promise<readonly KeptDocument[]> {
  if (!hasRead.peek()) await read();
  return known.peek();
}

export async function readDocuments(kind: DocumentKind): Promise<KeptDocument[]> {
  return (await allDocuments()).filter((each) => each.kind === kind);
}

/** The documents of a kind, the last changed first, once they are read. It follows all tabs. */
export function useDocuments(kind: DocumentKind): KeptDocument[] | undefined {
  useLayoutEffect(() => void allDocuments(), []);
  return hasRead.value ? known.value.filter((each) => each.kind === kind) : undefined;
}

/** Adds a backup's document unless the device has it, and says whether it did. */
export async function restoreDocument(restored: KeptDocument): Promise<boolean> {
  const added = additionTo(await allDocuments(), restored, newDocumentId());
  if (added) await change(added.id, added);
  return added !== undefined;
}
