import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { leadingDate, readTime, type WrittenDate } from "./dates.ts";
import { respell } from "./spellings.ts";
import type { Encoding, LineFault } from "./types.ts";

/** Far above any line that Orbs writes; it bounds the work on each. */
const MAX_LINE_LENGTH = 1000;

interface Line {
  readonly number: number;
  /** How much of the file lies before it, from 0 to 1. */
  readonly share: number;
  readonly isCut: boolean;
  readonly text: string;
}

/** Orbs' file as text. Its byte order mark, or else `stated`, says whether it is UTF-16. */
export function textOf(bytes: Uint8Array, stated?: Encoding): string {
  const encoding = getBOMEncoding(bytes) ?? stated;
  return encoding?.startsWith("utf-16")
    ? new TextDecoder(encoding).decode(bytes)
    : new TextDecoder().decode(respell(bytes));
}

/** One spelling for wide digits and every kind of space, without marks that do not show. */
function tidy(text: string): string {
  // deno-lint-ignore no-control-regex -- DOS ends a text file with Ctrl+Z.
  return text.normalize("NFKC").replace(/[\p{Cf}\x1a]/gu, "").replace(/\s+/g, " ").trim();
}

/** Every line, blank ones too. */
export function* linesOf(text: string): Generator<Line> {
  let number = 0;
  for (const { 1: line, index } of text.matchAll(/(?!$)([^\r\n]*)(?:\r\n?|\n)?/g)) {
    yield {
      number: ++number,
      share: index / text.length,
      isCut: line.length > MAX_LINE_LENGTH,
      text: line && tidy(line.slice(0, MAX_LINE_LENGTH)),
    };
  }
}

/** One line of Orbs' file, read but for the order of day and month. */
export interface Entry {
  readonly line: number;
  readonly text: string;
  readonly date: WrittenDate;
  readonly time: string;
  readonly score: number;
}

export const SCORE_LABEL = /score ?=/i;

/** Windows prints the day of the week in a short date if it is set to, as is common in China. */
const WEEKDAY =
  /(?:星期|[周週])[一二三四五六日天]|\([日月火水木金土일월화수목금토]\)|\b(?:mon|tue|wed|thu|fri|sat|sun)(?:s?day|nesday|rsday|urday)?\b,?/i;

export function readEntry({ number: line, text, isCut }: Line): Entry | LineFault {
  const parts = text.split(SCORE_LABEL);
  if (isCut || parts.length !== 2) return "form";
  const when = parts[0].replace(WEEKDAY, "").trim();
  const date = leadingDate(when);
  if (!date?.dmy && !date?.mdy) return "date";
  const time = readTime(when.slice(date.text.length).replace(/^(?:T(?=\d)|,)/, "").trim());
  if (!time) return "time";
  if (!/^ ?-?\d{1,15}$/.test(parts[1])) return "score";
  // Adding zero turns -0 into 0.
  return { line, text, date, time, score: Number(parts[1]) + 0 };
}
