import { decodeName, NAME_BYTES, usualShare } from "./code_pages.ts";
import {
  CLASSIC_RECORD_BYTES,
  type ClassicFile,
  type ClassicRow,
  type Encoding,
  type EncodingCandidate,
  MAX_CLASSIC_RECORDS,
  NAME_ENCODINGS,
  type Refusal,
} from "./types.ts";

const SPACE = 0x20;
const TWO_SPACES = 0x2020;

interface StoredRecord {
  readonly number: number;
  /** Without its padding. */
  readonly name: Uint8Array;
  readonly score: number;
}

/** The whole records that a table has room for. */
function recordsOf(bytes: Uint8Array): StoredRecord[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const length = Math.min(Math.floor(bytes.length / CLASSIC_RECORD_BYTES), MAX_CLASSIC_RECORDS);
  return Array.from({ length }, (_, index) => {
    const start = index * CLASSIC_RECORD_BYTES;
    let end = start + NAME_BYTES;
    while (end > start && (bytes[end - 1] === SPACE || bytes[end - 1] === 0)) end--;
    const score = view.getInt16(start + NAME_BYTES, true);
    return { number: index + 1, name: bytes.subarray(start, end), score };
  });
}

const isTextByte = (byte: number): boolean =>
  (byte >= SPACE && byte < 0x7f) || [0x09, 0x0a, 0x0d].includes(byte);

/** Any 17 bytes decode, so it takes padding, or a score that is not text, to show a record. */
function looksLikeRecord({ name, score }: StoredRecord): boolean {
  if (name.includes(0)) return false;
  if (name.length <= NAME_BYTES - 2) return true;
  const scoreIsText = isTextByte(score & 0xff) && isTextByte((score >> 8) & 0xff);
  return !scoreIsText && name.every((byte) => byte >= SPACE);
}

export function looksLikeClassic(bytes: Uint8Array): boolean {
  const records = recordsOf(bytes);
  return records.length > 0 && 2 * records.filter(looksLikeRecord).length >= records.length;
}

/** Notepad saves zero bytes as spaces, which shows in an unused slot and inflates small scores. */
function isDamaged({ name, score }: StoredRecord): boolean {
  return name.includes(0) || (name.length === 0 && score === TWO_SPACES);
}

/** The rows, or the number of the first record whose name is not in this encoding. */
function rowsIn(records: StoredRecord[], encoding: Encoding): ClassicRow[] | number {
  const rows: ClassicRow[] = [];
  for (const record of records) {
    const name = decodeName(record.name, encoding);
    if (name === undefined) return record.number;
    rows.push({ name, score: record.score });
  }
  return rows;
}

export function readClassic(bytes: Uint8Array, chosen?: Encoding): ClassicFile | Refusal {
  if (bytes.length > MAX_CLASSIC_RECORDS * CLASSIC_RECORD_BYTES) {
    return { code: "too-many-records" };
  }
  const slots = recordsOf(bytes);
  if (bytes.length % CLASSIC_RECORD_BYTES) return { code: "truncated", record: slots.length + 1 };
  const damaged = slots.find(isDamaged);
  if (damaged) return { code: "damaged", record: damaged.number };
  return decodeTable(slots.filter(({ name, score }) => name.length > 0 || score !== 0), chosen);
}

function decodeTable(records: StoredRecord[], chosen?: Encoding): ClassicFile {
  const game = "classic";
  const names = records.map(({ name }) => name);
  if (names.every((name) => name.every((byte) => byte < 0x80))) {
    return { game, rows: rowsIn(records, "utf-8") as ClassicRow[], candidates: [] };
  }
  const candidates = NAME_ENCODINGS
    .map((encoding) => ({ encoding, rows: rowsIn(records, encoding) }))
    .filter((reading) => typeof reading.rows !== "number") as EncodingCandidate[];
  const likelihood = ({ encoding }: EncodingCandidate): number => usualShare(names, encoding);
  candidates.sort((one, other) => likelihood(other) - likelihood(one));

  // Likelihood alone never decides: the bytes of a common name in GBK are often a rare one in Big5.
  const isDecisive = candidates.length === 1 && likelihood(candidates[0]) === 1;
  const encoding = chosen ?? (isDecisive ? candidates[0].encoding : undefined);
  if (!encoding) {
    return { game, rows: [], candidates, problem: { code: "encoding-unsure", candidates } };
  }
  const rows = rowsIn(records, encoding);
  if (typeof rows !== "number") return { game, rows, candidates, encoding };
  const problem = { code: "encoding-wrong", encoding, record: rows } as const;
  return { game, rows: [], candidates, problem };
}
