import { leadingDate } from "./dates.ts";
import { type Entry, linesOf, readEntry, SCORE_LABEL } from "./lines.ts";
import {
  DATE_ORDERS,
  type DateOrder,
  type DateOrderProblem,
  type LineFault,
  MAX_LISTED_LINES,
  type OrbsFile,
  type OrbsRow,
  type UnreadableLine,
} from "./types.ts";

const MAX_SHOWN_LENGTH = 80;

/** A file with this many bad lines is something else, and is refused without reading on. */
const MAX_UNREADABLE_LINES = 10_000;

const LINES_A_PAUSE = 100;

/** A file's lines, sorted into games, a title and the rest. */
export interface OrbsScan {
  /** The games whose dates exist in each order. */
  readonly rows: Record<DateOrder, OrbsRow[]>;
  /** The games whose day depends on the order. */
  readonly dependent: Entry[];
  readonly unreadable: UnreadableLine[];
  unreadableCount: number;
  title?: string;
  mentionsScore: boolean;
}

function unreadableLine(line: number, text: string, fault: LineFault): UnreadableLine {
  return { line, text: text.slice(0, MAX_SHOWN_LENGTH), fault };
}

/** A damaged first game must be named, not passed over as a title. */
function resemblesGame(text: string): boolean {
  return /score ?= ?-?\d/i.test(text) || leadingDate(text) !== undefined;
}

function emptyScan(): OrbsScan {
  const rows = { dmy: [], mdy: [] };
  return { rows, dependent: [], unreadable: [], unreadableCount: 0, mentionsScore: false };
}

function addEntry({ rows, dependent }: OrbsScan, entry: Entry): void {
  const { date, time, score } = entry;
  for (const order of DATE_ORDERS) {
    if (date[order]) rows[order].push({ playedAt: `${date[order]}T${time}`, score });
  }
  if (date.dmy !== date.mdy || date.mayBeYearFirst) dependent.push(entry);
}

/** Pauses every few lines, with the share that is done. */
export function* scanOrbs(file: string): Generator<number, OrbsScan> {
  const scan = emptyScan();
  let isFirst = true;
  for (const line of linesOf(file)) {
    const { number, share, text, isCut } = line;
    if (number % LINES_A_PAUSE === 0) yield share;
    if (!text && !isCut) continue;
    const entry = readEntry(line);
    if (typeof entry !== "string") addEntry(scan, entry);
    else if (isFirst && !resemblesGame(text)) scan.title = text.slice(0, MAX_SHOWN_LENGTH);
    else {
      scan.mentionsScore ||= SCORE_LABEL.test(text);
      if (scan.unreadableCount++ < MAX_LISTED_LINES) {
        scan.unreadable.push(unreadableLine(number, text, entry));
      }
    }
    isFirst = false;
    if (scan.unreadableCount >= MAX_UNREADABLE_LINES) {
      return { ...emptyScan(), unreadableCount: scan.unreadableCount };
    }
  }
  return scan;
}

/**
 * The order that the dates prove, or why they prove none. Only a date that cannot exist the other
 * way round is proof: that the games would then be out of sequence is not, for clocks get reset.
 *
 * @param entries Those whose day depends on the order; at least one.
 */
function decideDateOrder(entries: Entry[]): DateOrder | DateOrderProblem {
  const dmy = entries.find(({ date }) => !date.mdy);
  const mdy = entries.find(({ date }) => !date.dmy);
  if (dmy && mdy) return { code: "date-order-mixed", dmyLine: dmy.line, mdyLine: mdy.line };

  const separatorsOf = (some: Entry[]): Set<unknown> =>
    new Set(some.map(({ date }) => date.separator));
  const ordered = separatorsOf(entries.filter(({ date }) => !date.dmy || !date.mdy));
  const yearLast = separatorsOf(entries.filter(({ date }) => !date.mayBeYearFirst));
  const open = entries.find(({ date: { separator } }) =>
    !ordered.has(separator) || !yearLast.has(separator)
  );
  if (open) return { code: "date-order-unsure", line: open.line, date: open.date.text };
  return dmy ? "dmy" : "mdy";
}

export function readOrbs(scan: OrbsScan, chosen?: DateOrder): OrbsFile {
  const { rows, dependent, title, unreadable, unreadableCount } = scan;
  const file = { game: "orbs", title, unreadable, unreadableCount } as const;
  if (dependent.length === 0) return { ...file, rows: rows.dmy, candidates: [] };

  const candidates = DATE_ORDERS
    .filter((order) => dependent.some(({ date }) => date[order]))
    .map((dateOrder) => ({ dateOrder, rows: rows[dateOrder] }));
  const dateOrder = chosen ?? decideDateOrder(dependent);
  if (typeof dateOrder !== "string") return { ...file, rows: [], candidates, problem: dateOrder };

  const misfits = dependent.filter(({ date }) => !date[dateOrder]);
  return {
    ...file,
    rows: rows[dateOrder],
    candidates,
    dateOrder,
    unreadable: misfits.slice(0, MAX_LISTED_LINES)
      .map(({ line, text }) => unreadableLine(line, text, "date-order"))
      .concat(unreadable)
      .sort((one, other) => one.line - other.line)
      .slice(0, MAX_LISTED_LINES),
    unreadableCount: unreadableCount + misfits.length,
  };
}
