// Named texts that a player writes, such as a bot's code or a level. They go into backups.

import {
  checkForm,
  checkText,
  checkValue,
  type Fields,
  wrongValue,
} from "../engine/binding/checks.ts";
import { checkId, checkTime } from "./backup/fields.ts";

/** The longest text of each kind, in UTF-16 units. */
export const MAX_DOCUMENT_LENGTH = { bot: 100_000, level: 2 * 2 ** 20 } as const;
export const MAX_DOCUMENT_NAME_LENGTH = 60;

export type DocumentKind = keyof typeof MAX_DOCUMENT_LENGTH;
const KINDS = Object.keys(MAX_DOCUMENT_LENGTH);

export interface KeptDocument {
  readonly kind: DocumentKind;
  readonly id: string;
  /** May be empty, and need not be unique. */
  readonly name: string;
  /** Not looked into, so that unfinished work is kept too. */
  readonly text: string;
  readonly changedAtMs: number;
}

/** The known fields. Throws a `CoilError` that says what is allowed. */
export function checkDocument(fields: Fields): KeptDocument {
  const kind = checkValue<DocumentKind>("", "kind", fields.kind, KINDS);
  const text = checkText("text", fields.text);
  const longest = MAX_DOCUMENT_LENGTH[kind];
  if (text.length > longest) throw wrongValue(kind, "text", text, `at most ${longest} characters`);
  const nameForm = new RegExp(`^[^]{0,${MAX_DOCUMENT_NAME_LENGTH}}$`);
  const nameFormName = `text of at most ${MAX_DOCUMENT_NAME_LENGTH} characters`;
  return {
    kind,
    id: checkId("id", fields.id),
    name: checkForm("name", fields.name, nameForm, nameFormName),
    text,
    changedAtMs: checkTime("changedAtMs", fields.changedAtMs),
  };
}

/**
 * What to add to `kept` so that it has the text of `restored` too, if anything. A time of change does
 * not show that one text grew out of the other, so neither ever replaces the other.
 */
export function additionTo(
  kept: readonly KeptDocument[],
  restored: KeptDocument,
  freeId: string,
): KeptDocument | undefined {
  const { kind, id, name, text } = restored;
  const isKnown = kept.some((each) =>
    each.kind === kind && each.text === text && (each.id === id || each.name === name)
  );
  if (isKnown) return undefined;
  return kept.some((each) => each.id === id) ? { ...restored, id: freeId } : restored;
}
