/** Several hundred thousand games of Orbs. */
export const MAX_OLD_FILE_BYTES = 16 * 1024 * 1024;
export const CLASSIC_RECORD_BYTES = 17;
export const MAX_CLASSIC_RECORDS = 10;
export const YEARS = { min: 1970, max: 2099 } as const;

/** Unreadable lines past this many are only counted. */
export const MAX_LISTED_LINES = 100;

/** What Classic's names can be in. UTF-8 is a code page too, if Windows is set to it. */
export const NAME_ENCODINGS = ["gbk", "big5", "windows-1252", "utf-8"] as const;
export const ENCODINGS = [...NAME_ENCODINGS, "utf-16le", "utf-16be"] as const;
export type Encoding = typeof ENCODINGS[number];

export const DATE_ORDERS = ["dmy", "mdy"] as const;
export type DateOrder = typeof DATE_ORDERS[number];

/** The player's answers. The order of dates may be left out if the file proves it. */
export interface Choices {
  readonly encoding?: Encoding;
  readonly dateOrder?: DateOrder;
}

export interface ClassicRow {
  /** As stored: it may be empty, or hold control characters. */
  readonly name: string;
  readonly score: number;
}

export interface OrbsRow {
  /** The player's own clock, with no time zone: `2020-03-26T14:05:09`. */
  readonly playedAt: string;
  readonly score: number;
}

/** No choice makes this file readable. Records and lines count from 1. */
export type Refusal =
  | { readonly code: "too-large" | "unrecognised" | "unmarked-utf-16" | "too-many-records" }
  | { readonly code: "truncated" | "damaged"; readonly record: number };

export type EncodingProblem =
  | { readonly code: "encoding-unsure"; readonly candidates: readonly EncodingCandidate[] }
  | { readonly code: "encoding-wrong"; readonly encoding: Encoding; readonly record: number };

export type DateOrderProblem =
  | { readonly code: "date-order-unsure"; readonly line: number; readonly date: string }
  | { readonly code: "date-order-mixed"; readonly dmyLine: number; readonly mdyLine: number };

export type Problem = Refusal | EncodingProblem | DateOrderProblem;

export interface EncodingCandidate {
  readonly encoding: Encoding;
  readonly rows: readonly ClassicRow[];
}

/** `date-order` is a date that exists only in the order that was not chosen. */
export type LineFault = "form" | "date" | "time" | "score" | "date-order";

export interface UnreadableLine {
  readonly line: number;
  /** The start of the line, to show. */
  readonly text: string;
  readonly fault: LineFault;
}

export interface ClassicFile {
  readonly game: "classic";
  /** Empty while there is a problem. */
  readonly rows: readonly ClassicRow[];
  readonly problem?: EncodingProblem;
  /** The one used. There is none if all names are ASCII. */
  readonly encoding?: Encoding;
  /** Every encoding that fits, whatever was chosen. Empty if all names are ASCII. */
  readonly candidates: readonly EncodingCandidate[];
}

export interface OrbsFile {
  readonly game: "orbs";
  /** The lines that could be read. Empty while there is a problem. */
  readonly rows: readonly OrbsRow[];
  readonly problem?: DateOrderProblem;
  /** The one used. There is none if it makes no difference. */
  readonly dateOrder?: DateOrder;
  /** Each order that reads some date of the file, whatever was chosen. Empty if it makes no difference. */
  readonly candidates: readonly { dateOrder: DateOrder; rows: readonly OrbsRow[] }[];
  /** The first line, if it was passed over as a title. */
  readonly title?: string;
  /** The first `MAX_LISTED_LINES` of them. Show these before importing the rest. */
  readonly unreadable: readonly UnreadableLine[];
  readonly unreadableCount: number;
}

/** A file that is refused or, if it has no problem, blank. */
export interface OtherFile {
  readonly game: undefined;
  readonly rows: readonly never[];
  readonly problem?: Refusal;
}

export type OldFile = ClassicFile | OrbsFile | OtherFile;
