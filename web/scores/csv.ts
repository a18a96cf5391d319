import { clockTimeOf } from "./clock_time.ts";
import { withReference } from "./own_text.ts";
import type { Score } from "./ranking.ts";

/** Without it, Excel reads the file in the system's code page. */
const BYTE_ORDER_MARK = "\ufeff";

// The name leads: a spreadsheet that splits at semicolons honours quotes only at the start of a line.
const HEADER = "name,game,options,score,date,time,marks,daily,revision";

/** Spreadsheets convert by their own language, so these cover the widespread ones. */
const LOCALES = ["en", "de", "es", "fr", "it", "nl", "pl", "pt", "ru", "tr"];
const BOOLEAN =
  /^(true|false|wahr|falsch|verdadero|falso|vrai|faux|vero|waar|onwaar|prawda|fałsz|verdadeiro|истина|ложь|doğru|yanliş|yanlış)$/;

/** A formula, an error such as `#N/A`, or an apostrophe, which a spreadsheet would drop. */
const SPECIAL_START = /^[\s=+\-@#']/;
const DIGIT = /[\p{Nd}〇一二三四五六七八九十]/u;
/** Letters that can be part of a number, a time or an amount: `1e5`, `5 pm`, `5月5日`, `R$5`. */
const NUMBER_WORD =
  /^([aemprtz]|am|pm|de|kr|zł|ft|tl|nt|hk|us|chf|eur|usd|[〇一二三四五六七八九十年月日时時分秒上下午]+)$/;
/** These letters only ever follow a number, so `T800` is none. */
const SUFFIX_FIRST = /^[aemptz]\P{L}/u;

/** The names of the months and of the days of the week. */
function calendarWords(): string[] {
  const dates = Array.from({ length: 12 }, (_, month) => new Date(2001, month, 1));
  return LOCALES.flatMap((locale) =>
    ([{ month: "long" }, { month: "short" }, { weekday: "long" }] as const).flatMap((part) => {
      const format = new Intl.DateTimeFormat(locale, part);
      return dates.map((date) => format.format(date).toLowerCase());
    })
  );
}

/** Whether a spreadsheet might work the text out, or turn it into a number, a date or a boolean. */
function wouldBeConverted(text: string, calendar: readonly string[]): boolean {
  const plain = text.normalize("NFKC").toLowerCase();
  if (SPECIAL_START.test(plain) || BOOLEAN.test(plain.trim())) return true;
  if (!DIGIT.test(plain) || SUFFIX_FIRST.test(plain)) return false;
  const isPartOfValue = (word: string): boolean =>
    NUMBER_WORD.test(word) || (word.length >= 3 && calendar.some((name) => name.startsWith(word)));
  return (plain.match(/\p{L}+/gu) ?? []).every(isPartOfValue);
}

/** A leading apostrophe keeps a cell text. Quotes alone do not. */
function textCell(text: string, calendar: readonly string[]): string {
  const guarded = wouldBeConverted(text, calendar) ? `'${text}` : text;
  return `"${guarded.replaceAll('"', '""')}"`;
}

/** A text of one's own stands as its digest, and a set's commas call for quotes. */
function optionsCell(game: Score): string {
  const cell = Object.entries(withReference(game).options).map((option) => option.join("=")).join(
    " ",
  );
  return cell.includes(",") ? `"${cell}"` : cell;
}

/** The milliseconds that a score stands for, if it is a win against the clock. */
export type TimeOf = (game: Score) => number | undefined;

function rowOf(game: Score, calendar: readonly string[]): string {
  const { name, mode, score, marks, imported, unfinished, daily, revision } = game;
  return [
    textCell(name, calendar),
    mode,
    optionsCell(game),
    score,
    ...(clockTimeOf(game)?.split("T") ?? ["", ""]),
    [...marks, unfinished && "unfinished", imported && "imported"].filter(Boolean).join(" "),
    daily,
    revision,
  ].join(",");
}

function fileOf(rows: readonly string[]): string {
  return `${BYTE_ORDER_MARK}${rows.join("\r\n")}\r\n`;
}

export function historyCsv(scores: readonly Score[], timeOf?: TimeOf): string {
  const calendar = calendarWords();
  const rows = [HEADER, ...scores.map((score) => rowOf(score, calendar))];
  const seconds = scores.map((score) => (timeOf?.(score) ?? 0) / 1000 || "");
  // A history with no times keeps the columns that it always had.
  if (seconds.some(Boolean)) ["seconds", ...seconds].forEach((cell, at) => rows[at] += `,${cell}`);
  return fileOf(rows);
}

/** Rows of a name and its figures. */
export function namesCsv(header: string, rows: readonly [string, ...number[]][]): string {
  const calendar = calendarWords();
  const lines = rows.map(([name, ...figures]) => [textCell(name, calendar), ...figures].join(","));
  return fileOf([header, ...lines]);
}
