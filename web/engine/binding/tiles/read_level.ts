import { isAllowed, valueOfText } from "../checks.ts";
import { type Allowed, CoilError, describeAllowed, quote } from "../errors.ts";
import { HEADINGS } from "../inputs.ts";
import {
  DEFAULT_HEADER,
  HEADER_KEYS,
  type Level,
  LEVEL_LIMITS,
  LEVEL_RANGES,
  LEVEL_TWISTS,
  type LevelHeader,
} from "./level.ts";
import { EXIT, FLOOR, MAP_SYMBOLS, START } from "./symbols.ts";

const { leastSide, mostSide, nameLength } = LEVEL_LIMITS;

// Chinese input methods type these signs, and digits, in their full-width forms.
const COLON = /[:：]/;
const COMMA = /[,，、]/;

/** Each kind of fault in words, given what was found and what is allowed. */
const FAULTS = {
  key: (found: string, allowed: string) => `the header has ${found}; ${allowed}`,
  repeated: (found: string) => `${found} is given twice; give it once`,
  value: (found: string, allowed: string) => `the value is ${found}; ${allowed}`,
  name: () => `it must be plain text of at most ${nameLength} characters`,
  late: () => "a header's line must come before the map",
  tile: (found: string) => `${found} is no tile; it must be a space or one of ${MAP_SYMBOLS}`,
  size: (found: string) => `the map is ${found}; a side must be ${leastSide} to ${mostSide} cells`,
  start: (found: string) => `the map has ${found} starts; it must have exactly one ${START}`,
  exit: () => `the map has no exit; it must have at least one ${EXIT}`,
  portal: (found: string) => `portal ${found} must be on the map exactly twice`,
  mirror: () => "with a mirror, the cell opposite the start must be plain floor",
};

/** A fault in a level's text. The page has its own words for each kind. */
export class LevelFault extends CoilError {
  constructor(
    readonly kind: keyof typeof FAULTS,
    /** Both count from 1. */
    readonly line: number,
    readonly column: number,
    /** Made safe to show. */
    readonly found: string = "",
    readonly allowed: Allowed = [],
  ) {
    const words = FAULTS[kind](found, describeAllowed(allowed));
    super("setup", `level: line ${line}, column ${column}: ${words}`);
  }
}

interface Line {
  readonly text: string;
  readonly number: number;
}

/** Those that are not blank, without trailing spaces. Pasting from a page turns spaces into U+00A0. */
function* linesOf(text: string): Generator<Line> {
  let number = 0;
  for (const [, line] of text.replace(/^\ufeff+/, "").matchAll(/([^\r\n]*)(?:\r\n|\r|\n|$)/g)) {
    number++;
    const trimmed = line.trimEnd();
    if (trimmed) yield { text: trimmed.replaceAll("\u00a0", " "), number };
  }
}

function readValue(key: keyof LevelHeader, text: string, line: number, column: number): unknown {
  function check(word: string, allowed: Allowed): unknown {
    const value = valueOfText(word.normalize("NFKC").toLowerCase());
    if (isAllowed(value, allowed)) return value;
    throw new LevelFault("value", line, column + text.indexOf(word), quote(word), allowed);
  }
  if (key === "name" || key === "author") {
    const isPlain = !/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/u.test(text);
    if (isPlain && [...text.slice(0, 4 * nameLength)].length <= nameLength) return text;
    throw new LevelFault("name", line, column);
  }
  if (key !== "twists") return check(text, key === "heading" ? HEADINGS : LEVEL_RANGES[key]);
  const words = text.split(COMMA).map((word) => word.trim()).filter((word) =>
    !/^(none)?$/i.test(word)
  );
  const given = words.map((word) => check(word, LEVEL_TWISTS));
  return LEVEL_TWISTS.filter((twist) => given.includes(twist)).join();
}

function readHeaderLine({ text, number }: Line, header: Partial<Record<string, unknown>>): void {
  const colon = text.search(COLON);
  const [name, value] = [text.slice(0, colon).trim(), text.slice(colon + 1).trim()];
  const key = HEADER_KEYS.find((key) => key === name.toLowerCase());
  const column = text.search(/\S/) + 1;
  if (!key) throw new LevelFault("key", number, column, quote(name), HEADER_KEYS);
  if (key in header) throw new LevelFault("repeated", number, column, key);
  header[key] = readValue(key, value, number, text.length - value.length + 1);
}

const NO_TILE = new RegExp(`[^ ${MAP_SYMBOLS.replace("-", "\\-")}]`, "u");

function checkRow({ text, number }: Line, rowsBefore: number): void {
  const wrong = NO_TILE.exec(text);
  if (wrong && /^\s*[a-z]+\s*[:：]/i.test(text)) throw new LevelFault("late", number, 1);
  if (wrong) throw new LevelFault("tile", number, wrong.index + 1, quote(wrong[0]));
  if (text.length > mostSide) {
    throw new LevelFault("size", number, mostSide + 1, `${text.length} wide`);
  }
  if (rowsBefore === mostSide) throw new LevelFault("size", number, 1, `over ${mostSide} high`);
}

/** The first few places of a symbol, as line and column. */
function placesOf(symbol: string, rows: readonly Line[]): [number, number][] {
  const places: [number, number][] = [];
  for (const { text, number } of rows) {
    for (let at = -1; places.length < 3 && (at = text.indexOf(symbol, at + 1)) >= 0;) {
      places.push([number, at + 1]);
    }
  }
  return places;
}

function checkPlayable(level: Level, lines: readonly Line[]): void {
  const starts = placesOf(START, lines);
  const top = lines[0].number;
  if (starts.length === 0) throw new LevelFault("start", top, 1, "no");
  if (starts.length > 1) throw new LevelFault("start", ...starts[1], "several");
  if (placesOf(EXIT, lines).length === 0) throw new LevelFault("exit", top, 1);
  for (const digit of "123456789") {
    const places = placesOf(digit, lines);
    if (places.length % 2) throw new LevelFault("portal", ...places.at(-1)!, digit);
  }
  if (!level.twists.includes("mirror")) return;
  const [[line, column]] = starts;
  const y = lines.length - 1 - lines.findIndex(({ number }) => number === line);
  const x = level.rows[0].length - column;
  if (level.rows[y][x] !== FLOOR) throw new LevelFault("mirror", lines[y].number, x + 1);
}

/** Reads a level as people save it, or throws a `LevelFault`. A draft need not be playable yet. */
export function readLevel(text: string, { isDraft = false } = {}): Level {
  const header = {};
  const lines: Line[] = [];
  let last = 1;
  for (const line of linesOf(text)) {
    last = line.number;
    if (lines.length === 0 && COLON.test(line.text)) readHeaderLine(line, header);
    else checkRow(line, lines.push(line) - 1);
  }
  const width = Math.max(0, ...lines.map(({ text }) => text.length));
  if (Math.min(width, lines.length) < leastSide) {
    throw new LevelFault("size", lines[0]?.number ?? last, 1, `${width} by ${lines.length}`);
  }
  const rows = lines.map(({ text }) => text.replaceAll(" ", FLOOR).padEnd(width, FLOOR));
  const level = { ...DEFAULT_HEADER, ...header, rows };
  if (!isDraft) checkPlayable(level, lines);
  return level;
}
