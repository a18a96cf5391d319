import { type CoilError, quote } from "../binding/errors.ts";
import { INPUT_CODES, type InputName } from "../binding/inputs.ts";
import { SYMBOLS, unreadable } from "./format.ts";

const ZERO = "0".charCodeAt(0);

/** Reads a replay's `inputs`, one run of equal inputs at a time. */
export class RunReader {
  input: InputName = "none";
  /** The steps that are left of the present run. */
  count = 0;
  readonly #text: string;
  readonly #inputOfSymbol: (InputName | undefined)[] = [];
  /** In the text, just past the present run. */
  position = 0;

  constructor(text: string, allowed: readonly InputName[]) {
    this.#text = text;
    for (const [symbol, input] of Object.entries(SYMBOLS)) {
      if (allowed.includes(input)) this.#inputOfSymbol[symbol.charCodeAt(0)] = input;
    }
  }

  /** Moves to the next run. False at the end of the text. */
  next(): boolean {
    const start = this.position;
    if (start === this.#text.length) return false;
    let count = 0;
    let code = this.#text.charCodeAt(this.position++);
    for (; code >= ZERO && code <= ZERO + 9; code = this.#text.charCodeAt(this.position++)) {
      count = 10 * count + code - ZERO;
    }
    this.count = this.position - start > 1 ? count : 1;
    const input = this.#inputOfSymbol[code];
    if (!input || this.count === 0) throw this.#refusal(start);
    this.input = input;
    return true;
  }

  /** Writes the codes of the next steps to every `stride`th place from `first` up to `end`. */
  fill(codes: Uint8Array, first: number, end: number, stride: number): void {
    for (let at = first; at < end && (this.count > 0 || this.next());) {
      const code = INPUT_CODES[this.input];
      for (; at < end && this.count > 0; at += stride, this.count--) codes[at] = code;
    }
  }

  #refusal(start: number): CoilError {
    const symbols = this.#inputOfSymbol.flatMap((_, code) => String.fromCharCode(code)).join(" ");
    const found = `${quote(this.#text.slice(start, this.position))} at character ${start + 1}`;
    const form = `one of ${symbols}, after an optional count above 0`;
    return unreadable(`inputs has ${found}; a run must be ${form}`);
  }
}

/** The input of each step in turn. */
export function* eachInput(text: string, allowed: readonly InputName[]): Generator<InputName> {
  for (const runs = new RunReader(text, allowed); runs.next();) {
    for (; runs.count > 0; runs.count--) yield runs.input;
  }
}

/** A step that a key brought forward, and where the next one starts in a replay's `early`. */
export interface EarlyStep {
  readonly step: number;
  /** Since the step before. */
  readonly afterMs: number;
  readonly end: number;
}

const EARLY_STEP = /(\d{1,9})@(\d{1,4})(?: |$)/y;

/** The first early step of a replay, or the one after `previous`, if there is one. */
export function nextEarlyStep(early = "", previous?: EarlyStep): EarlyStep | undefined {
  const start = EARLY_STEP.lastIndex = previous?.end ?? 0;
  if (start === early.length) return undefined;
  const [, step, afterMs] = EARLY_STEP.exec(early)?.map(Number) ?? [];
  if (step > (previous?.step ?? 0)) return { step, afterMs, end: EARLY_STEP.lastIndex };
  const found = `${quote(early.slice(start, start + 16))} at character ${start + 1}`;
  throw unreadable(`early has ${found}; it must list step@ms in rising order`);
}
