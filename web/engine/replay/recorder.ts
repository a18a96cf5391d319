import { CoilError } from "../binding/errors.ts";
import { INPUT_CODES } from "../binding/inputs.ts";
import { type Replay, REPLAY_LIMITS, type ReplayLimits, SYMBOLS } from "./format.ts";

/** More than a replay's fields take, but for its options and inputs. */
const HEADER_BYTES = 512;
/** Two quotation marks, a comma, and the run that has not ended yet. */
const BYTES_A_SEAT = 13;
const MOST_PIECES = 1024;

const SYMBOL_OF_CODE: string[] = [];
for (const [symbol, name] of Object.entries(SYMBOLS)) SYMBOL_OF_CODE[INPUT_CODES[name]] = symbol;

/** Text that grows at about a byte a character, where adding each piece to a string would cost tens. */
class Text {
  #pieces: string[] = [];

  constructor(private joined = "") {}

  append(piece: string): void {
    if (this.#pieces.push(piece) === MOST_PIECES) this.toString();
  }

  /** Strings are shared, so a copy costs nothing, however long it is. */
  copy(): Text {
    return new Text(this.toString());
  }

  toString(): string {
    if (this.#pieces.length > 0) {
      this.joined += this.#pieces.join("");
      this.#pieces = [];
    }
    return this.joined;
  }
}

/** One seat's inputs: the runs that have ended, and the one that goes on. */
interface Track {
  readonly runs: Text;
  code: number;
  repeats: number;
}

function openRun({ code, repeats }: Track): string {
  return repeats === 0 ? "" : `${repeats > 1 ? repeats : ""}${SYMBOL_OF_CODE[code]}`;
}

/** Writes down a game's effective inputs, until they pass the limits of a replay. */
export class Recorder {
  static of(options: object, seats: number, limits: ReplayLimits = REPLAY_LIMITS): Recorder {
    const tracks = Array.from({ length: seats }, () => ({ runs: new Text(), code: 0, repeats: 0 }));
    const bytes = HEADER_BYTES + new TextEncoder().encode(JSON.stringify(options)).length +
      seats * BYTES_A_SEAT;
    return new Recorder(limits, tracks, new Text(), 0, bytes);
  }

  private constructor(
    private readonly limits: ReplayLimits,
    private readonly tracks: readonly Track[],
    private readonly early: Text,
    private steps: number,
    private bytes: number,
  ) {}

  get overflowed(): boolean {
    return this.steps > this.limits.steps || this.bytes > this.limits.bytes;
  }

  /** How many more steps are sure to fit. None takes more than a byte a seat. */
  get room(): number {
    const { limits, tracks } = this;
    const bytesLeft = tracks.reduce(
      (left, track) => left - openRun(track).length,
      limits.bytes - this.bytes,
    );
    return Math.max(0, Math.min(limits.steps - this.steps, Math.floor(bytesLeft / tracks.length)));
  }

  /** `codes` has each seat's input, step after step. */
  add(codes: Uint8Array, steps: number): void {
    if (this.overflowed) return;
    this.steps += steps;
    const seats = this.tracks.length;
    for (let seat = 0; seat < seats; seat++) {
      const track = this.tracks[seat];
      for (let at = seat; at < steps * seats; at += seats) {
        if (codes[at] !== track.code) {
          this.#append(track.runs, openRun(track));
          track.code = codes[at];
          track.repeats = 0;
        }
        track.repeats++;
      }
    }
  }

  /** Notes that the step just added came only `afterMs` after the one before. */
  markEarly(afterMs: number): void {
    if (!this.overflowed) this.#append(this.early, ` ${this.steps}@${Math.round(afterMs)}`);
  }

  copy(): Recorder {
    const tracks = this.tracks.map((track) => ({ ...track, runs: track.runs.copy() }));
    return new Recorder(this.limits, tracks, this.early.copy(), this.steps, this.bytes);
  }

  read(): Pick<Replay, "inputs" | "early"> {
    if (this.overflowed) {
      const { steps, bytes } = this.limits;
      const message = `replay: not kept; it holds at most ${steps} steps and ${bytes} bytes`;
      throw new CoilError("replay-too-long", message);
    }
    const texts = this.tracks.map((track) => track.runs + openRun(track));
    const inputs = texts.length > 1 ? texts : texts[0];
    const early = this.early.toString().trimStart();
    return early ? { inputs, early } : { inputs };
  }

  #append(text: Text, piece: string): void {
    text.append(piece);
    this.bytes += piece.length;
  }
}
