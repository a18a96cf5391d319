import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { respell } from "./spellings.ts";
import type { Encoding } from "./types.ts";

/** Far above any line that Orbs writes; it bounds the work on each. */
const MAX_LINE_LENGTH = 1000;

export interface Line {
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
