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

const NAME_BYTES = 15;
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

/** What decoders make of the bytes that a code page leaves undefined. */
const UNDEFINED_BYTE = /[\u0080-\u009f]/;

/** A name without a last half character, or nothing if it is not in this encoding. */
function decodeName(bytes: Uint8Array, encoding: Encoding): string | undefined {
  if (encoding.startsWith("utf-16")) return undefined;
  // Only a name that fills its field, but for a closing zero, can have been cut.
  const mayBeCut = bytes.length >= NAME_BYTES - 1;
  try {
    // In a stream, an unfinished character is held back instead of being an error.
    const name = new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: mayBeCut });
    return UNDEFINED_BYTE.test(name) ? undefined : name.trim();
  } catch {
    return undefined;
  }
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

/** The file does not say what its names are in, so any but ASCII wait for the player to say. */
function decodeTable(records: StoredRecord[], encoding?: Encoding): ClassicFile {
  const game = "classic";
  if (records.every(({ name }) => name.every((byte) => byte < 0x80))) {
    return { game, rows: rowsIn(records, "utf-8") as ClassicRow[], candidates: [] };
  }
  const candidates = NAME_ENCODINGS
    .map((encoding) => ({ encoding, rows: rowsIn(records, encoding) }))
    .filter((reading) => typeof reading.rows !== "number") as EncodingCandidate[];
  if (!encoding) {
    return { game, rows: [], candidates, problem: { code: "encoding-unsure", candidates } };
  }
  const rows = rowsIn(records, encoding);
  if (typeof rows !== "number") return { game, rows, candidates, encoding };
  const problem = { code: "encoding-wrong", encoding, record: rows } as const;
  return { game, rows: [], candidates, problem };
}
