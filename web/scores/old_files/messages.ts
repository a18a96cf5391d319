import { quote } from "../../engine/binding/errors.ts";
import {
  CLASSIC_RECORD_BYTES,
  type EncodingCandidate,
  type LineFault,
  MAX_CLASSIC_RECORDS,
  MAX_OLD_FILE_BYTES,
  NAME_ENCODINGS,
  type OrbsFile,
  type Problem,
  YEARS,
} from "./types.ts";

const MAX_NAMES_SHOWN = 3;
const MAX_OTHER_LINES_SHOWN = 10;
const LINE_FORM = "DATE TIME Score= NUMBER";
const CHOOSE_ORDER = "give --date-order dmy or --date-order mdy";

const LINE_FAULTS: Record<LineFault, string> = {
  "form": `it must be ${LINE_FORM}`,
  "date": `it must start with a real date of ${YEARS.min} to ${YEARS.max}, such as 2020/3/26`,
  "time": "its time must be like 14:05:09 or 2:05:09 PM",
  "score": "its score must be a whole number of at most 15 digits",
  "date-order": "its date does not exist with day and month in the order given",
};

function describeCandidate({ encoding, rows }: EncodingCandidate): string {
  const names = rows.map(({ name }) => name);
  const telling = names.filter((name) => /\P{ASCII}/u.test(name));
  const shown = (telling.length > 0 ? telling : names).slice(0, MAX_NAMES_SHOWN);
  return `${encoding} (${shown.map(quote).join(", ")})`;
}

/** One line of English for a terminal, which names the flag that would help. */
export function describeProblem(problem: Problem): string {
  const encodings = NAME_ENCODINGS.join(", ");
  switch (problem.code) {
    case "too-large":
      return `it is too large; the limit is ${MAX_OLD_FILE_BYTES} bytes`;
    case "unrecognised":
      return `it is neither Classic's record.dat (records of ${CLASSIC_RECORD_BYTES} bytes) ` +
        `nor Orbs' record.txt (lines of ${LINE_FORM})`;
    case "unmarked-utf-16":
      return "it is UTF-16 with no byte order mark; save it as UTF-8, " +
        "or give --encoding utf-16le or --encoding utf-16be";
    case "too-many-records":
      return `it is too long for Classic's table, which has at most ${MAX_CLASSIC_RECORDS} ` +
        `records of ${CLASSIC_RECORD_BYTES} bytes`;
    case "truncated":
      return `the file ends in the middle of record ${problem.record}; ` +
        `each record must have ${CLASSIC_RECORD_BYTES} bytes`;
    case "damaged":
      return `record ${problem.record} is damaged; use a copy that no editor has saved`;
    case "encoding-unsure":
      return problem.candidates.length === 0
        ? `the names are in none of ${encodings}`
        : "the file does not say what encoding its names are in; give --encoding " +
          problem.candidates.map(describeCandidate).join(" or ");
    case "encoding-wrong":
      return `the name in record ${problem.record} is not ${problem.encoding}; ` +
        "leave out --encoding to see those that fit";
    case "date-order-unsure":
      return `day and month cannot be told apart in ${quote(problem.date)} ` +
        `on line ${problem.line}; ${CHOOSE_ORDER}`;
    case "date-order-mixed":
      return `line ${problem.dmyLine} has the day first and line ${problem.mdyLine} the month; ` +
        `split the file, or ${CHOOSE_ORDER}`;
  }
}

/** Explains the first line that cannot be read and names others, or nothing if all can be. */
export function describeUnreadable({ unreadable, unreadableCount }: OrbsFile): string | undefined {
  if (unreadableCount === 0) return undefined;
  const [{ line, text, fault }] = unreadable;
  const others = unreadable.slice(1, 1 + MAX_OTHER_LINES_SHOWN).map(({ line }) => `line ${line}`);
  const unnamed = unreadableCount - 1 - others.length;
  if (unnamed > 0) others.push(`${unnamed} more`);
  return `line ${line} (${quote(text)}) cannot be read: ${LINE_FAULTS[fault]}` +
    (others.length > 0 ? `; nor can ${others.join(", ")}` : "");
}
