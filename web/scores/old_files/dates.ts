import { type DateOrder, YEARS } from "./types.ts";

/** A date as written, and the day (`2020-03-26`) that it is in each order in which it exists. */
export interface WrittenDate extends Readonly<Record<DateOrder, string | undefined>> {
  readonly text: string;
  /** Dates with another separator come from other settings, and say nothing of this one's order. */
  readonly separator?: string;
  /** Whether a short year could be its first number just as well. */
  readonly mayBeYearFirst?: boolean;
}

const MONTHS = ("january february march april may june july august september october november " +
  "december").split(" ");

const YEAR_FIRST = /^(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)(?!\d)(?: ?[.日일])?/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)(?:\.| ?г\.)?/;
const NAMED_MONTH = [
  /^(?<day>\d\d?)[- ](?<month>[a-z]{3,9})\.?,?[- ](?<year>\d{4}|\d\d)(?![\d:])/i,
  /^(?<month>[a-z]{3,9})\.? (?<day>\d\d?),? (?<year>\d{4})(?!\d)/i,
];

const twoDigits = (value: number | string): string => String(value).padStart(2, "0");

function isoDay(yearText: string, month: number, day: number): string | undefined {
  const written = Number(yearText);
  const century = written < YEARS.min % 100 ? 2000 : 1900;
  const year = yearText.length > 2 ? written : century + written;
  if (year < YEARS.min || year > YEARS.max || month < 1 || month > 12) return undefined;
  if (day < 1 || day > new Date(Date.UTC(year, month, 0)).getUTCDate()) return undefined;
  return `${year}-${twoDigits(month)}-${twoDigits(day)}`;
}

function inEitherOrder(text: string, day: string | undefined): WrittenDate {
  return { text, dmy: day, mdy: day };
}

/** The date with which `text` starts, if it starts with the form of one. */
export function leadingDate(text: string): WrittenDate | undefined {
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) {
    const [written, year, month, day] = yearFirst;
    return inEitherOrder(written, isoDay(year, +month, +day));
  }
  const yearLast = YEAR_LAST.exec(text);
  if (yearLast) {
    const [written, first, separator, second, year] = yearLast;
    return {
      text: written,
      separator,
      dmy: isoDay(year, +second, +first),
      mdy: isoDay(year, +first, +second),
      mayBeYearFirst: first.length === 2 && isoDay(first, +second, +year) !== undefined,
    };
  }
  for (const form of NAMED_MONTH) {
    const match = form.exec(text);
    if (!match) continue;
    const { day, month, year } = match.groups!;
    const index = MONTHS.findIndex((name) => name.startsWith(month.toLowerCase()));
    if (index >= 0) return inEitherOrder(match[0], isoDay(year, index + 1, +day));
  }
}

// In lower case, without dots and spaces: "a. m." is "am".
const MORNING = ["am", "上午", "午前", "오전", "πμ", "sa", "öö", "vm", "pg", "ص"];
const AFTERNOON = ["pm", "下午", "午後", "오후", "μμ", "ch", "ös", "nm", "ptg", "م"];

const TIME = /^(\D*)(\d\d?)[:.]([0-5]\d)(?:[:.]([0-5]\d))?(\D*)$/;

function hourOfDay(hour: number, marker: string): number | undefined {
  if (hour > 23) return undefined;
  if (marker === "") return hour;
  if (AFTERNOON.includes(marker)) return hour % 12 + 12;
  return MORNING.includes(marker) && hour <= 12 ? hour % 12 : undefined;
}

/** A time as Windows prints it, as `14:05:09`. Midnight is printed as nothing. */
export function readTime(text: string): string | undefined {
  if (text === "") return "00:00:00";
  const match = TIME.exec(text);
  if (!match) return undefined;
  const [, before, hours, minutes, seconds = "00", after] = match;
  const hour = hourOfDay(Number(hours), (before + after).replace(/[. ]/g, "").toLowerCase());
  return hour === undefined ? undefined : `${twoDigits(hour)}:${minutes}:${seconds}`;
}
