import { unicodeEncodingOf } from "../../engine/unicode.ts";
import type { Encoding } from "./types.ts";

const CR = 0x0d;
const LF = 0x0a;
const SNIFFED_BYTES = 1024;

/** Far above any line that Orbs writes; it bounds the work on each. */
const MAX_LINE_BYTES = 1000;

/** Notepad's "ANSI" wherever Windows puts words that are not ASCII in a date or time. */
const CODE_PAGES = ["gbk", "big5", "windows-1252", "euc-kr", "shift_jis", "windows-1251"];

export interface Line {
  readonly number: number;
  /** How much of the file lies before it, from 0 to 1. */
  readonly share: number;
  readonly isCut: boolean;
  /** Its text as UTF-8. */
  readonly text: string;
  /** Its text in each code page, if it is not plain ASCII. */
  otherTexts(): Iterable<string>;
}

/** Without a mark, UTF-16 shows by the zero half of each digit, even after a Chinese title. */
function utf16Of(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] >= 0xfe && unicodeEncodingOf(bytes) !== "utf-8") return unicodeEncodingOf(bytes);
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const zeros = [0, 0];
  start.forEach((byte, index) => zeros[index % 2] += Number(byte === 0));
  if (Math.abs(zeros[0] - zeros[1]) <= start.length / 8) return undefined;
  return zeros[0] > zeros[1] ? "utf-16be" : "utf-16le";
}

/** One spelling for wide digits and every kind of space, without marks that do not show. */
function tidy(text: string): string {
  // deno-lint-ignore no-control-regex -- DOS ends a text file with Ctrl+Z.
  return text.normalize("NFKC").replace(/[\p{Cf}\x1a]/gu, "").replace(/\s+/g, " ").trim();
}

/**
 * Every line, blank ones too. Each is decoded by itself, because the game goes on adding lines in
 * its code page to a file that Notepad has saved as UTF-8.
 */
export function* linesOf(file: Uint8Array): Generator<Line> {
  const utf16 = utf16Of(file);
  const bytes = utf16 ? new TextEncoder().encode(new TextDecoder(utf16).decode(file)) : file;
  const utf8 = new TextDecoder();
  const codePages = (utf16 ? [] : CODE_PAGES).map((label) => new TextDecoder(label));

  for (let start = 0, end = 0, number = 1; start < bytes.length; start = end + 1, number++) {
    end = start;
    while (end < bytes.length && bytes[end] !== CR && bytes[end] !== LF) end++;
    const isCut = end - start > MAX_LINE_BYTES;
    const line = bytes.subarray(start, isCut ? start + MAX_LINE_BYTES : end);
    const text = end > start ? tidy(utf8.decode(line)) : "";
    const otherTexts = (): Iterable<string> => decodings(line, codePages);
    yield { number, share: start / bytes.length, isCut, text, otherTexts };
    if (bytes[end] === CR && bytes[end + 1] === LF) end++;
  }
}

function* decodings(line: Uint8Array, decoders: TextDecoder[]): Generator<string> {
  if (line.every((byte) => byte < 0x80)) return;
  for (const decoder of decoders) yield tidy(decoder.decode(line));
}
