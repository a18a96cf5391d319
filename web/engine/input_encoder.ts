import { CoilError, NotAllowedError, quote } from "./binding/errors.ts";
import { INPUT_CODES, type InputName } from "./binding/inputs.ts";
import { catalog, type Mode } from "./catalog.ts";

/** Turns a caller's inputs into the core's codes, and refuses any that the game does not take. */
export class InputEncoder {
  readonly #mode: Mode;
  readonly #names: readonly InputName[];
  /** 1 at the code of each input that the game takes. */
  readonly #takesCode = new Uint8Array(256);

  constructor(mode: Mode) {
    this.#mode = mode;
    this.#names = catalog[mode].inputs;
    for (const name of this.#names) this.#takesCode[INPUT_CODES[name]] = 1;
  }

  codeOf(input: InputName): number {
    if (this.#names.includes(input)) return INPUT_CODES[input];
    throw new NotAllowedError("input", this.#mode, "input", input, this.#names);
  }

  nameOf(code: number): InputName {
    return this.#names.find((name) => INPUT_CODES[name] === code)!;
  }

  /** Fills `codes` from one input for each seat, given as names or as codes. */
  writeAll(inputs: readonly InputName[] | Uint8Array, seats: number, codes: Uint8Array): void {
    const areCodes = inputs instanceof Uint8Array;
    const isList = areCodes || Array.isArray(inputs);
    if (!isList || inputs.length !== seats) {
      const found = isList ? `a list of ${inputs.length}` : quote(inputs);
      const message = `${this.#mode}: inputs are ${found}; they must be a list of ${seats}`;
      throw new CoilError(
        "input",
        `${message}, one for each seat: names, or codes in a Uint8Array`,
      );
    }
    if (areCodes) {
      const takesCode = this.#takesCode;
      for (let seat = 0; seat < seats; seat++) {
        if (takesCode[inputs[seat]]) continue;
        const allowed = this.#names.map((name) => INPUT_CODES[name]);
        throw new NotAllowedError("input", this.#mode, "input", inputs[seat], allowed);
      }
      return codes.set(inputs);
    }
    for (let seat = 0; seat < seats; seat++) codes[seat] = this.codeOf(inputs[seat]);
  }
}
