import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Score } from "../../scores/ranking.ts";

const SCHEMA_VERSION = 1;

interface Schema extends DBSchema {
  scores: { key: string; value: Score; indexes: { mode: string } };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

export function database(): Promise<IDBPDatabase<Schema>> {
  return opening ??= openDB<Schema>("coil", SCHEMA_VERSION, {
    upgrade(db) {
      db.createObjectStore("scores", { keyPath: "id" }).createIndex("mode", "mode");
    },
  });
}
