import { Capacity } from "../../../core-as/abi/buffers.ts";
import { CoilError } from "../binding/errors.ts";
import { INPUT_CODES } from "../binding/inputs.ts";
import { ByteLog } from "./byte_log.ts";
import { type Replay, REPLAY_LIMITS, type ReplayLimits, SYMBOLS } from "./format.ts";

/** More than a replay's fields take, but for its options and inputs. */
const HEADER_BYTES = 512;
/** Two quotation marks, a comma, and the run that has not ended yet. */
const BYTES_A_SEAT = 13;
/** A run in the log is its text, after two bytes for its seat where there are several. */
const SEAT_BYTES = 2;
const MOST_RUN_BYTES = SEAT_BYTES + 10;
const [ZERO, NINE] = [48, 57];

const SYMBOL_OF_CODE = new Uint8Array(256);
for (const [symbol, name] of Object.entries(SYMBOLS)) {
  SYMBOL_OF_CODE[INPUT_CODES[name]] = symbol.charCodeAt(0);
}

/** Scratch: the places in `openRuns` of the seats whose input changes. */
const changing = new Int32Array(Capacity.Inputs + 1);

const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** Returns where the digits end. */
function writeCount(bytes: Uint8Array, at: number, count: number): number {
  if (count >= 10) at = writeCount(bytes, at, Math.floor(count / 10));
  bytes[at] = ZERO + count % 10;
  return at + 1;
}

/** Each seat's text, from runs that are mixed in the order in which they ended. */
function sortBySeat(log: Uint8Array, seats: number): string[] {
  const texts = new Uint8Array(log.length);
  const places = new Uint32Array(seats + 1);
  function eachByte(visit: (seat: number, byte: number) => void): void {
    for (let at = 0; at < log.length;) {
      const seat = log[at++] | log[at++] << 8;
      while (log[at] >= ZERO && log[at] <= NINE) visit(seat, log[at++]);
      visit(seat, log[at++]);
    }
  }
  eachByte((seat) => places[seat + 1]++);
  for (let seat = 1; seat <= seats; seat++) places[seat] += places[seat - 1];
  const starts = places.slice();
  eachByte((seat, byte) => texts[places[seat]++] = byte);
  const joined = decode(texts);
  return Array.from({ length: seats }, (_, seat) => joined.slice(starts[seat], starts[seat + 1]));
}

/** Writes down a game's effective inputs, until they pass the limits of a replay. A step makes no object. */
export class Recorder {
  static of(options: object, seats: number, limits: ReplayLimits = REPLAY_LIMITS): Recorder {
    const bytes = HEADER_BYTES + new TextEncoder().encode(JSON.stringify(options)).length +
      seats * BYTES_A_SEAT;
    return new Recorder(limits, new Int32Array(2 * seats), new ByteLog(), new ByteLog(), 0, bytes);
  }

  private constructor(
    private readonly limits: ReplayLimits,
    /** For each seat, the code of the run that goes on and the steps before it. */
    private readonly openRuns: Int32Array,
    private readonly endedRuns: ByteLog,
    private readonly early: ByteLog,
    private steps: number,
    private bytes: number,
  ) {}

  get overflowed(): boolean {
    return this.steps > this.limits.steps || this.bytes > this.limits.bytes;
  }

  /** How many more steps are sure to fit. None takes more than a byte a seat. */
  get room(): number {
    const { limits, steps, bytes } = this.#withRunsEnded();
    const seats = this.openRuns.length / 2;
    return Math.max(0, Math.min(limits.steps - steps, Math.floor((limits.bytes - bytes) / seats)));
  }

  /** `codes` has each seat's input, step after step. */
  add(codes: Uint8Array, steps: number): void {
    if (this.overflowed) return;
    const { openRuns } = this;
    for (let at = 0, last = this.steps + steps; this.steps < last; this.steps++) {
      let count = 0;
      // With no branch: among many seats, it would be mispredicted half the time.
      for (let place = 0; place < openRuns.length; place += 2, at++) {
        changing[count] = place;
        count += ((codes[at] ^ openRuns[place]) + 255) >> 8;
      }
      if (count === 0) continue;
      this.#endRuns(count);
      const first = at - openRuns.length / 2;
      while (count-- > 0) openRuns[changing[count]] = codes[first + (changing[count] >> 1)];
    }
  }

  /** Notes that the step just added came only `afterMs` after the one before. */
  markEarly(afterMs: number): void {
    if (this.overflowed) return;
    const text = new TextEncoder().encode(` ${this.steps}@${Math.round(afterMs)}`);
    this.early.reserve(text.length).set(text, this.early.end);
    this.early.commit(this.early.end + text.length);
    this.bytes += text.length;
  }

  copy(): Recorder {
    const { limits, openRuns, endedRuns, early, steps, bytes } = this;
    return new Recorder(limits, openRuns.slice(), endedRuns.copy(), early.copy(), steps, bytes);
  }

  read(): Pick<Replay, "inputs" | "early"> {
    if (this.overflowed) {
      const { steps, bytes } = this.limits;
      const message = `replay: not kept; it holds at most ${steps} steps and ${bytes} bytes`;
      throw new CoilError("replay-too-long", message);
    }
    const [log, seats] = [this.#withRunsEnded().endedRuns.read(), this.openRuns.length / 2];
    const inputs = seats > 1 ? sortBySeat(log, seats) : decode(log);
    const early = decode(this.early.read()).trimStart();
    return early ? { inputs, early } : { inputs };
  }

  #withRunsEnded(): Recorder {
    const ended = this.copy();
    const seats = this.openRuns.length / 2;
    for (let seat = 0; seat < seats; seat++) changing[seat] = 2 * seat;
    ended.#endRuns(seats);
    return ended;
  }

  /** Writes down the open runs of the first `count` places in `changing`. */
  #endRuns(count: number): void {
    const { openRuns, endedRuns: log, steps } = this;
    // Before the first step, every run is empty.
    if (steps === 0) return;
    const seatBytes = openRuns.length > 2 ? SEAT_BYTES : 0;
    const bytes = log.reserve(count * MOST_RUN_BYTES);
    let at = log.end;
    for (let index = 0; index < count; index++) {
      const place = changing[index];
      const repeats = steps - openRuns[place + 1];
      bytes[at] = place >> 1;
      bytes[at + 1] = place >> 9;
      at += seatBytes;
      bytes[at] = ZERO + repeats;
      at = repeats < 10 ? at + ((1 - repeats) >>> 31) : writeCount(bytes, at, repeats);
      bytes[at++] = SYMBOL_OF_CODE[openRuns[place]];
      openRuns[place + 1] = steps;
    }
    this.bytes += at - log.end - count * seatBytes;
    log.commit(at);
  }
}
