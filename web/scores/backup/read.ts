import { type Fields, isFields } from "../../engine/binding/checks.ts";
import { CoilError, quote } from "../../engine/binding/errors.ts";
import { checkEntry } from "./entries.ts";
import {
  BACKUP_FORMAT,
  BACKUP_VERSION,
  type BackupEntry,
  BackupError,
  MAX_BACKUP_BYTES,
} from "./format.ts";
import { linesOf, openingOf } from "./lines.ts";
import { RecentTexts } from "./own_texts.ts";

const FORMAT_NAME = `"${BACKUP_FORMAT}"`;
/** How it comes out of UTF-16 that has no byte order mark. */
const UNMARKED_FORMAT_NAME = [...FORMAT_NAME].join("\0");

/** Whether a file is meant as a backup, from its first bytes alone. */
export async function isBackup(file: Blob): Promise<boolean> {
  const opening = await openingOf(file);
  return opening.includes(FORMAT_NAME) || opening.includes(UNMARKED_FORMAT_NAME);
}

function fieldsOf(text: string): Fields | undefined {
  try {
    const value = JSON.parse(text.trim());
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Whether a line stops inside the object that it begins. */
function breaksOff(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '"') inString = !inString;
    else if (inString) at += Number(text[at] === "\\");
    else depth += Number(text[at] === "{") - Number(text[at] === "}");
  }
  return depth > 0;
}

function checkHeader({ format, version }: Fields, line: number): void {
  if (format === BACKUP_FORMAT && (version === 1 || version === BACKUP_VERSION)) return;
  const newer = format === BACKUP_FORMAT && typeof version === "number" && version > BACKUP_VERSION;
  const message = `it says format ${quote(format)}, version ${quote(version)}; ` +
    `this Coil reads "${BACKUP_FORMAT}", up to version ${BACKUP_VERSION}`;
  throw new BackupError(newer ? "newer" : "damaged", message, line);
}

function checkedAt<Value>(line: number, check: () => Value): Value {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof CoilError)) throw error;
    throw new BackupError(error.code === "replay-newer" ? "newer" : "damaged", error.message, line);
  }
}

/**
 * The entries of a backup, each checked. It throws a `BackupError` at the first fault, which may be
 * on the last line: read to the end before acting on any. `onProgress` is told from 0 to 1.
 */
export async function* readBackup(
  file: Blob,
  onProgress: (done: number) => void = () => {},
): AsyncGenerator<BackupEntry> {
  if (file.size > MAX_BACKUP_BYTES) {
    throw new BackupError(
      "too-large",
      `it has ${file.size} bytes; the limit is ${MAX_BACKUP_BYTES}`,
    );
  }
  if (!await isBackup(file)) {
    throw new BackupError("not-a-backup", `its first line must name the format "${BACKUP_FORMAT}"`);
  }
  if ((await openingOf(file)).includes(UNMARKED_FORMAT_NAME)) {
    throw new BackupError("unmarked-utf-16", "it is UTF-16 with no byte order mark");
  }
  let part: "header" | "entries" | "end" = "header";
  let games = 0;
  const texts = new RecentTexts();
  const lines = linesOf(file, onProgress);
  for await (const [text, line] of lines) {
    if (part === "end") throw new BackupError("damaged", "it follows the backup's last line", line);
    const fields = fieldsOf(text);
    if (!fields) {
      if (breaksOff(text) && (await lines.next()).done) break;
      throw new BackupError("damaged", "it must be one whole JSON object", line);
    }
    if (part === "header") {
      checkHeader(fields, line);
      part = "entries";
    } else if ("games" in fields) {
      const message = `it counts ${quote(fields.games)} games, but the file has ${games}`;
      if (fields.games !== games) throw new BackupError("damaged", message, line);
      part = "end";
    } else if ("digest" in fields) checkedAt(line, () => texts.add(fields));
    else {
      const entry = checkedAt(line, () => checkEntry(texts.resolve(fields)));
      if ("score" in entry) games++;
      yield entry;
    }
  }
  if (part !== "end") throw new BackupError("cut-short", "its last line is missing");
}
