import { leadingDate, type WrittenDate } from "./dates.ts";
import type { Line } from "./lines.ts";
import { readTime } from "./times.ts";
import type { LineFault } from "./types.ts";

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
