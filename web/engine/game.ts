import { Capacity, Progress } from "../../core-as/abi/buffers.ts";
import { Slot } from "../../core-as/abi/slot.ts";
import { catalog, type Mode, type OptionsOf, type OwnStateOf } from "./catalog.ts";
import type { Core } from "./core.ts";
import { CoilError, NotAllowedError } from "./errors.ts";
import { type Direction, type Heading, HEADINGS, INPUT_CODES, type InputName } from "./inputs.ts";
import { type Declarations, PLAYERS, type Replay, REPLAY_FORMAT } from "./replay/format.ts";
import { Recorder } from "./replay/recorder.ts";
import { checkSeed, checkValue, randomSeed } from "./setup.ts";
import {
  type CommonState,
  commonState,
  type GameStatus,
  type LossCause,
  statusOf,
} from "./state/common.ts";

export type StateOf<M extends Mode> = CommonState & OwnStateOf<M>;

export const VIEW_RADIUS = { min: 0, max: 255, default: 15 };

/** How long `restartInSlices` works before it lets the page draw. */
const SLICE_MS = 30;

/** A game in progress, made by `openGame`. It has no clock: it moves when it is told to. */
export class Game<M extends Mode = Mode> {
  readonly mode: M;
  readonly options: OptionsOf<M>;
  /** Of its rules. */
  readonly revision: number;
  #openCore: Core | undefined;
  #seed = 0;
  #piloted = false;
  #recorder = new Recorder();

  /** @internal The game must be restarted before its first step. */
  constructor(core: Core) {
    this.#openCore = core;
    this.mode = core.setup.mode as M;
    this.options = core.setup.options as OptionsOf<M>;
    this.revision = core.revision;
  }

  get #core(): Core {
    if (this.#openCore) return this.#openCore;
    throw new CoilError("closed", `${this.mode}: the game is closed; open another`);
  }

  get seed(): number {
    return this.#seed;
  }

  get steps(): number {
    return this.#core.slot(Slot.Step);
  }

  get score(): number {
    return this.#core.slot(Slot.Score);
  }

  get status(): GameStatus {
    return statusOf(this.#core);
  }

  get cause(): LossCause | null {
    return commonState(this.#core).cause;
  }

  /** The time from this step to the next, when the game is played in real time. */
  get intervalMs(): number {
    return this.#core.slot(Slot.IntervalMs);
  }

  /** A digest of everything that has happened, the same on every machine. */
  get hash(): string {
    return this.#core.hash();
  }

  /** False once the game has outgrown the limits of a replay. Play goes on. */
  get hasReplay(): boolean {
    return !this.#recorder.overflowed;
  }

  /** How many more steps its replay is sure to hold. */
  get replayRoom(): number {
    return this.#recorder.room;
  }

  /** Whether the autopilot has played a step since the last restart. Its replay then says so. */
  get piloted(): boolean {
    return this.#piloted;
  }

  /** Plays one step, and returns the status after it. After the end, it changes nothing. */
  step(input: InputName = "none"): GameStatus {
    this.run(input, 1);
    return this.status;
  }

  /** Plays up to `count` steps with the same input, and returns how many were played. */
  run(input: InputName, count: number): number {
    const { inputs, wasm } = this.#core;
    const code = this.#codeOf(input);
    return this.#playInBatches(count, (batch) => {
      inputs.fill(code, 0, batch);
      return wasm.run(batch);
    });
  }

  /**
   * Lets the autopilot play up to `count` steps, from any state, and returns how many it played.
   * The game must have been opened with `{ pilot: true }`.
   */
  autopilot(count: number = 1): number {
    const { fly } = this.#core.wasm;
    if (!fly) throw new CoilError("no-pilot", `${this.mode}: no pilot; open with { pilot: true }`);
    return this.#playInBatches(count, (batch) => {
      this.#piloted = true;
      return fly(batch);
    });
  }

  /** The heading that a snake would have after a press, starting from `heading` or its present one. */
  headingAfter(input: Direction | "none", heading?: Heading): Heading {
    const way = heading ? HEADINGS.indexOf(heading) : this.#core.slot(Slot.Heading);
    return HEADINGS[this.#core.wasm.steered(way, this.#codeOf(input))];
  }

  /** A copy of all that a player can see. `viewRadius` sizes the `view` of the large worlds. */
  state(viewRadius: number = VIEW_RADIUS.default): StateOf<M> {
    checkValue(this.mode, "view", viewRadius, VIEW_RADIUS);
    const own = catalog[this.mode].readState(this.#core, viewRadius);
    return { ...commonState(this.#core), ...own } as StateOf<M>;
  }

  /** Begins another game with the same options. */
  restart(seed: number = randomSeed()): void {
    this.#begin(seed);
    while (this.#core.wasm.build() < Progress.Done);
  }

  /** @internal Like `restart`, but lets other work run meanwhile, and reports from 0 to 1. */
  async restartInSlices(seed: number, onProgress: (fraction: number) => void): Promise<void> {
    this.#begin(seed);
    let sliceStart = Date.now();
    for (let progress; (progress = this.#core.wasm.build()) < Progress.Done;) {
      if (Date.now() - sliceStart < SLICE_MS) continue;
      onProgress(progress / Progress.Done);
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = Date.now();
    }
  }

  /** @internal Notes that a key brought the last step forward, to `afterMs` after the one before. */
  markEarly(afterMs: number): void {
    this.#recorder.markEarly(afterMs);
  }

  /** @internal Notes that the steps fed to it are the autopilot's. */
  markPiloted(): void {
    this.#piloted = true;
  }

  /** The game so far, from which anyone can prove its score. */
  replay({ player = "bot", marks, daily }: Partial<Declarations> = {}): Replay {
    return {
      format: REPLAY_FORMAT,
      mode: this.mode,
      revision: this.revision,
      options: { ...this.options },
      seed: this.#seed,
      ...this.#recorder.read(),
      player: checkValue("replay", "player", this.#piloted ? "pilot" : player, PLAYERS),
      ...(marks?.length && { marks }),
      ...(daily && { daily }),
      steps: this.steps,
      score: this.score,
      hash: this.hash,
    };
  }

  /** Frees the game's memory for the next one opened. Closing twice is harmless. */
  close(): void {
    this.#openCore?.close();
    this.#openCore = undefined;
  }

  #begin(seed: number): void {
    this.#seed = checkSeed(seed);
    this.#piloted = false;
    this.#recorder = new Recorder();
    this.#core.wasm.restart(seed);
  }

  /** `play` leaves the effective inputs in the core, and returns how many. */
  #playInBatches(count: number, play: (batch: number) => number): number {
    if (count !== Infinity) checkValue(this.mode, "count", count, { min: 0, max: 2 ** 53 });
    let played = 0;
    while (played < count && this.status === "running") {
      const done = play(Math.min(count - played, Capacity.Inputs));
      this.#recorder.add(this.#core.inputs, done);
      played += done;
    }
    return played;
  }

  #codeOf(input: InputName): number {
    const { inputs } = catalog[this.mode];
    if (inputs.includes(input)) return INPUT_CODES[input];
    throw new NotAllowedError("input", this.mode, "input", input, inputs);
  }
}
