import { CoilError, quote } from "../errors.ts";
import type { InputName } from "../inputs.ts";
import { SYMBOLS } from "./format.ts";

const ZERO = "0".charCodeAt(0);

/** Reads a replay's `inputs`, one run of equal inputs at a time. */
export class RunReader {
  input: InputName = "none";
  count = 0;
  readonly #text: string;
  readonly #inputOfSymbol: (InputName | undefined)[] = [];
  #position = 0;

  constructor(text: string, allowed: readonly InputName[]) {
    this.#text = text;
    for (const [symbol, input] of Object.entries(SYMBOLS)) {
      if (allowed.includes(input)) this.#inputOfSymbol[symbol.charCodeAt(0)] = input;
    }
  }

  /** Moves to the next run. False at the end of the text. */
  next(): boolean {
    const start = this.#position;
    if (start === this.#text.length) return false;
    let count = 0;
    let code = this.#text.charCodeAt(this.#position++);
    for (; code >= ZERO && code <= ZERO + 9; code = this.#text.charCodeAt(this.#position++)) {
      count = 10 * count + code - ZERO;
    }
    this.count = this.#position - start > 1 ? count : 1;
    const input = this.#inputOfSymbol[code];
    if (!input || this.count === 0) throw this.#refusal(start);
    this.input = input;
    return true;
  }

  #refusal(start: number): CoilError {
    const symbols = this.#inputOfSymbol.flatMap((_, code) => String.fromCharCode(code)).join(" ");
    return new CoilError(
      "replay-unreadable",
      `replay: inputs has ${quote(this.#text.slice(start, this.#position))} at character ` +
        `${start + 1}; a run must be one of ${symbols}, after an optional count above 0`,
    );
  }
}

/** A replay's early steps, as each step's number and the milliseconds since the step before. */
export function* earlySteps(early = ""): Generator<[step: number, afterMs: number]> {
  const entry = /(\d{1,9})@(\d{1,4})(?: |$)/y;
  for (let previous = 0; entry.lastIndex < early.length;) {
    const start = entry.lastIndex;
    const [, step, afterMs] = entry.exec(early)?.map(Number) ?? [];
    if (!(step > previous)) {
      throw new CoilError(
        "replay-unreadable",
        `replay: early has ${quote(early.slice(start, start + 16))} at character ${start + 1}; ` +
          "it must list step@ms in rising order",
      );
    }
    yield [step, afterMs];
    previous = step;
  }
}
