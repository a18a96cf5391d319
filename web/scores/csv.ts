import type { Score } from "./ranking.ts";

/** Without it, Excel reads the file in the system's code page. */
const BYTE_ORDER_MARK = "\ufeff";

// The name leads: a spreadsheet that splits at semicolons honours quotes only at the start of a line.
const HEADER = "name,game,options,score,date,time,marks,daily,revision";

const FORMULA = /^[\s=+\-@＝＋－＠]/;
const NUMBER_OR_DATE = /^[$€£¥(.]*\d[\d\s.,:/%)e+-]*$/i;

/** An apostrophe leads whatever a spreadsheet would work out or rewrite, such as `=1+1` or `007`. */
function textCell(text: string): string {
  const guarded = FORMULA.test(text) || NUMBER_OR_DATE.test(text) ? `'${text}` : text;
  return `"${guarded.replaceAll('"', '""')}"`;
}

/** By the device's own clock, as `2027-01-31` and `14:05:09`. */
export function localDateAndTime(timeMs: number): [date: string, time: string] {
  const shifted = new Date(timeMs - 60_000 * new Date(timeMs).getTimezoneOffset()).toISOString();
  return [shifted.slice(0, 10), shifted.slice(11, 19)];
}

function rowOf(game: Score): string {
  const { name, mode, options, score, playedAtMs, marks, imported, daily, revision } = game;
  return [
    textCell(name),
    mode,
    Object.entries(options).map((option) => option.join("=")).join(" "),
    score,
    ...(playedAtMs === undefined ? ["", ""] : localDateAndTime(playedAtMs)),
    (imported ? [...marks, "imported"] : marks).join(" "),
    daily,
    revision,
  ].join(",");
}

export function historyCsv(scores: readonly Score[]): string {
  return `${BYTE_ORDER_MARK}${[HEADER, ...scores.map(rowOf)].join("\r\n")}\r\n`;
}
