import { looksLikeClassic, readClassic } from "./classic.ts";
import { readOrbs, scanOrbs } from "./orbs.ts";
import { type Choices, MAX_OLD_FILE_BYTES, type OldFile, type Refusal } from "./types.ts";

/** Reads either game's score file. Its content tells which it is; its name plays no part. */
export function readOldFile(bytes: Uint8Array, choices: Choices = {}): OldFile {
  const result = read(bytes, choices);
  return "code" in result ? { game: undefined, rows: [], problem: result } : result;
}

function read(bytes: Uint8Array, { encoding, dateOrder }: Choices): OldFile | Refusal {
  if (bytes.length > MAX_OLD_FILE_BYTES) return { code: "too-large" };
  const scan = scanOrbs(bytes, encoding);
  if (scan.entries.length > 0) return readOrbs(scan, dateOrder);
  const isBlank = scan.title === undefined && scan.unreadableCount === 0;
  if (isBlank) return { game: undefined, rows: [] };
  // Before the weaker sign of Orbs, because a player of Classic may be called "Score=".
  if (looksLikeClassic(bytes)) return readClassic(bytes, encoding);
  return scan.mentionsScore ? readOrbs(scan, dateOrder) : { code: "unrecognised" };
}
