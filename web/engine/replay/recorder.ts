import { CoilError } from "../errors.ts";
import { INPUT_CODES } from "../inputs.ts";
import { type Replay, REPLAY_LIMITS, type ReplayLimits, SYMBOLS } from "./format.ts";

/** More than all of a replay's other fields take. */
const HEADER_BYTES = 512;

const SYMBOL_OF_CODE = new Map(
  Object.entries(SYMBOLS).map(([symbol, name]) => [INPUT_CODES[name], symbol]),
);

/** ASCII text that grows at a byte a character, where joined strings would cost tens. */
class Text {
  #bytes = new Uint8Array(1024);
  length = 0;

  append(text: string): void {
    if (this.length + text.length > this.#bytes.length) {
      const larger = new Uint8Array(2 * this.#bytes.length);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    for (let i = 0; i < text.length; i++) this.#bytes[this.length++] = text.charCodeAt(i);
  }

  toString(): string {
    return new TextDecoder().decode(this.#bytes.subarray(0, this.length));
  }
}

/** Writes down a game's effective inputs, until they pass the limits of a replay. */
export class Recorder {
  readonly #limits: ReplayLimits;
  readonly #runs = new Text();
  readonly #early = new Text();
  #code = 0;
  #repeats = 0;
  #steps = 0;

  constructor(limits: ReplayLimits = REPLAY_LIMITS) {
    this.#limits = limits;
  }

  get overflowed(): boolean {
    return this.#steps > this.#limits.steps || this.#bytesLeft < 0;
  }

  /** How many more steps are sure to fit. None takes more than a byte. */
  get room(): number {
    const bytes = this.#bytesLeft - this.#openRun().length;
    return Math.max(0, Math.min(this.#limits.steps - this.#steps, bytes));
  }

  get #bytesLeft(): number {
    return this.#limits.bytes - HEADER_BYTES - this.#runs.length - this.#early.length;
  }

  add(codes: Uint8Array, count: number): void {
    if (this.overflowed) return;
    this.#steps += count;
    for (let i = 0; i < count; i++) {
      if (codes[i] !== this.#code) {
        this.#runs.append(this.#openRun());
        this.#code = codes[i];
        this.#repeats = 0;
      }
      this.#repeats++;
    }
  }

  /** Notes that the step just added came only `afterMs` after the one before. */
  markEarly(afterMs: number): void {
    if (this.overflowed) return;
    this.#early.append(`${this.#early.length ? " " : ""}${this.#steps}@${Math.round(afterMs)}`);
  }

  read(): Pick<Replay, "inputs" | "early"> {
    if (this.overflowed) {
      const { steps, bytes } = this.#limits;
      const message = `replay: not kept; it holds at most ${steps} steps and ${bytes} bytes`;
      throw new CoilError("replay-too-long", message);
    }
    const inputs = this.#runs.toString() + this.#openRun();
    return this.#early.length ? { inputs, early: this.#early.toString() } : { inputs };
  }

  #openRun(): string {
    if (this.#repeats === 0) return "";
    return `${this.#repeats > 1 ? this.#repeats : ""}${SYMBOL_OF_CODE.get(this.#code)}`;
  }
}
