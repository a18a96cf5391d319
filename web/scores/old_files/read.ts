import { looksLikeClassic, readClassic } from "./classic.ts";
import { textOf } from "./lines.ts";
import { type OrbsScan, readOrbs, scanOrbs } from "./orbs.ts";
import {
  type Choices,
  type Encoding,
  MAX_OLD_FILE_BYTES,
  type OldFile,
  type Refusal,
} from "./types.ts";

/** How "Score" comes out of UTF-16 that has no byte order mark. */
const UNMARKED_LABEL = [..."Score"].join("\0");

/** Gives a scanned file's rows under any choices, without going through its text again. */
export type OldFileReader = (choices: Choices) => OldFile;

/** Reads either game's score file. Its content tells which it is; its name plays no part. */
export function readOldFile(bytes: Uint8Array, choices: Choices = {}): OldFile {
  for (const scanning = scanOldFile(bytes, choices.encoding);;) {
    const step = scanning.next();
    if (step.done) return step.value(choices);
  }
}

/** The slow part of `readOldFile`, for a page: it pauses often, with the share that is done. */
export function* scanOldFile(
  bytes: Uint8Array,
  stated?: Encoding,
): Generator<number, OldFileReader> {
  if (bytes.length > MAX_OLD_FILE_BYTES) return () => refused({ code: "too-large" });
  const text = textOf(bytes, stated);
  if (text.includes(UNMARKED_LABEL)) return () => refused({ code: "unmarked-utf-16" });
  const scan = yield* scanOrbs(text);
  return (choices) => {
    const result = read(bytes, scan, choices);
    return "code" in result ? refused(result) : result;
  };
}

function refused(problem: Refusal): OldFile {
  return { game: undefined, rows: [], problem };
}

function read(bytes: Uint8Array, scan: OrbsScan, choices: Choices): OldFile | Refusal {
  const { encoding, dateOrder } = choices;
  if (scan.rows.dmy.length + scan.rows.mdy.length > 0) return readOrbs(scan, dateOrder);
  const isBlank = scan.title === undefined && scan.unreadableCount === 0;
  if (isBlank) return { game: undefined, rows: [] };
  // Before the weaker sign of Orbs, because a player of Classic may be called "Score=".
  if (looksLikeClassic(bytes)) return readClassic(bytes, encoding);
  return scan.mentionsScore ? readOrbs(scan, dateOrder) : { code: "unrecognised" };
}
