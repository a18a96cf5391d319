// A draft is kept as a document whose text is the level's, playable or not.

import {
  DEFAULT_HEADER,
  type Level,
  LEVEL_LIMITS,
  writeLevel,
} from "../../../engine/binding/tiles/level.ts";
import { LevelFault, readLevel } from "../../../engine/binding/tiles/read_level.ts";
import { MAX_DOCUMENT_NAME_LENGTH } from "../../../scores/documents.ts";
import { newDocumentId, readDocuments, saveDocument } from "../../documents/mod.ts";

const ROW = ".".repeat(15);

/** It can be played as it is. Being square, it is not turned on an upright screen. */
export const NEW_LEVEL: Level = {
  ...DEFAULT_HEADER,
  rows: [...Array(7).fill(ROW), "..S....*....E..", ...Array(7).fill(ROW)],
};

export const readDraft = (text: string): Level => readLevel(text, { isDraft: true });

/** A backup may hold any text. */
export function readableLevel(text: string): Level | undefined {
  try {
    return readDraft(text);
  } catch (error) {
    if (error instanceof LevelFault) return undefined;
    throw error;
  }
}

/** What a header allows of a name as it was typed. */
export function tidyName(typed: string): string {
  const plain = typed.replace(/[\p{Cc}\p{Cs}\u00a0\u2028-\u202e\u2066-\u2069]/gu, " ").trim();
  return [...plain].slice(0, LEVEL_LIMITS.nameLength).join("").trim();
}

export function saveDraft(id: string, name: string, text: string): Promise<void> {
  const short = name.slice(0, MAX_DOCUMENT_NAME_LENGTH).replace(/\p{Cs}$/u, "");
  return saveDocument({ kind: "level", id, name: short, text });
}

/** Returns the new draft's id, without waiting for storage. */
export function addDraft(level: Level): string {
  const id = newDocumentId();
  saveDraft(id, level.name, writeLevel(level));
  return id;
}

/** The id of a draft that is this level, which is added unless one is still exactly that. */
export async function draftOf(level: Level): Promise<string> {
  const text = writeLevel(level);
  return (await readDocuments("level")).find((kept) => kept.text === text)?.id ?? addDraft(level);
}
