import { Capacity, Progress } from "../../core-as/abi/buffers.ts";
import { SeatSlot } from "../../core-as/abi/slot.ts";
import { checkNamed, checkValue } from "./binding/checks.ts";
import type { Core } from "./binding/core.ts";
import { CoilError } from "./binding/errors.ts";
import {
  type Direction,
  type Heading,
  HEADINGS,
  INPUT_CODES,
  type InputName,
} from "./binding/inputs.ts";
import type { CoreExports } from "./binding/instances.ts";
import { type GameStatus, type LossCause, Scene } from "./binding/scene.ts";
import type { Mode, OptionsOf } from "./catalog.ts";
import { InputEncoder } from "./input_encoder.ts";
import type { Declarations, Replay } from "./replay/format.ts";
import { Recorder } from "./replay/recorder.ts";
import { writeReplay } from "./replay/write.ts";
import { checkSeed, randomSeed, seatsOf, type Setup, setupKey } from "./setup.ts";
import type { Work } from "./slices.ts";
import { Snapshot } from "./snapshot.ts";
import { observableRadii, readState, type StateOf, VIEW_RADIUS } from "./state.ts";

const COUNTS = { min: 0, max: 2 ** 53 };

/**
 * A game in progress, made by `openGame`. It has no clock: it moves when it is told to.
 * Where there are several seats, a member that takes no seat is about seat 0.
 */
export class Game<M extends Mode = Mode> {
  readonly mode: M;
  readonly options: OptionsOf<M>;
  /** Of its rules. */
  readonly revision: number;
  readonly seats: number;
  #rulesKey: string | undefined;
  readonly #firstScene: Scene;
  readonly #scores: Float64Array;
  readonly #radii: { min: number; max: number };
  readonly #encoder: InputEncoder;
  #openCore: Core | undefined;
  #seed = 0;
  #piloted = false;
  /** Missing after a restore with a seed, or a copy, which no replay could repeat. */
  #recorder: Recorder | undefined;

  /** @internal The game must be restarted before its first step. */
  constructor(core: Core, setup: Setup, revision: number) {
    this.#openCore = core;
    this.mode = setup.mode as M;
    this.options = setup.options as OptionsOf<M>;
    this.revision = revision;
    this.seats = seatsOf(setup);
    this.#firstScene = new Scene(core, setup.options, 0);
    this.#scores = new Float64Array(this.seats);
    this.#radii = observableRadii(this.seats);
    this.#encoder = new InputEncoder(setup.mode);
  }

  /** Its setup and revision in words. Only snapshots need it, and a level must be digested for it. */
  get #rules(): string {
    return this.#rulesKey ??= `${setupKey(this)}, revision ${this.revision}`;
  }

  get #core(): Core {
    if (this.#openCore) return this.#openCore;
    throw new CoilError("closed", `${this.mode}: the game is closed; open another`);
  }

  /** Reads `#core` first, which throws once the game is closed. */
  get #scene(): Scene {
    return this.#core && this.#firstScene;
  }

  get #pilot(): Required<CoreExports> {
    const { wasm } = this.#core;
    if (wasm.autopilot) return wasm as Required<CoreExports>;
    throw new CoilError("no-pilot", `${this.mode}: no pilot; open with { pilot: true }`);
  }

  get #mostStepsAtOnce(): number {
    return Math.floor(Capacity.Inputs / this.seats);
  }

  get seed(): number {
    return this.#seed;
  }

  get steps(): number {
    return this.#scene.step;
  }

  get score(): number {
    return this.#scene.score;
  }

  /** Every seat's score. Each reading fills the same array again. */
  get scores(): Float64Array {
    const core = this.#core;
    for (let seat = 0; seat < this.seats; seat++) {
      this.#scores[seat] = core.seatSlot(seat, SeatSlot.Score);
    }
    return this.#scores;
  }

  get status(): GameStatus {
    return this.#scene.status;
  }

  get cause(): LossCause | null {
    return this.#scene.cause;
  }

  /** The time from this step to the next, when the game is played in real time. */
  get intervalMs(): number {
    return this.#scene.intervalMs;
  }

  /** A digest of everything that has happened, the same on every machine. */
  get hash(): string {
    return this.#core.hash();
  }

  /** False once the game has outgrown the limits of a replay, or was restored with a seed. Play goes on. */
  get hasReplay(): boolean {
    return this.#recorder?.overflowed === false;
  }

  /** How many more steps its replay is sure to hold. */
  get replayRoom(): number {
    return this.#recorder?.room ?? 0;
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

  /** Like `step`, with an input for each seat: names, or the codes of `INPUT_CODES`. */
  stepAll(inputs: readonly InputName[] | Uint8Array): GameStatus {
    const core = this.#core;
    this.#encoder.writeAll(inputs, this.seats, core.inputs);
    const played = core.wasm.run(1);
    this.#recorder?.add(core.inputs, played);
    return this.status;
  }

  /** Plays up to `count` steps with the same input, and returns how many were played. */
  run(input: InputName, count: number): number {
    const code = this.#encoder.codeOf(input);
    const { seats } = this;
    return this.feed(count, (codes, steps) => {
      if (seats > 1) codes.fill(INPUT_CODES.none, 0, steps * seats);
      for (let step = 0; step < steps; step++) codes[step * seats] = code;
    });
  }

  /** @internal Plays up to `count` steps. `fill` writes the codes of some: each seat's, step after step. */
  feed(count: number, fill: (codes: Uint8Array, steps: number) => void): number {
    const { inputs, wasm } = this.#core;
    return this.#playInBatches(count, (steps) => {
      fill(inputs, steps);
      return wasm.run(steps);
    });
  }

  /**
   * Lets the autopilot play up to `count` steps, from any state, and returns how many it played. It plays every seat.
   * The game must have been opened with `{ pilot: true }`.
   */
  autopilot(count: number = 1): number {
    const { autopilot } = this.#pilot;
    return this.#playInBatches(count, (steps) => {
      this.#piloted = true;
      return autopilot(steps);
    });
  }

  /** @internal Like `autopilot`, but where a step needs long thought it does a slice of that, and stops. */
  autopilotAtOnce(count: number): number {
    const played = this.#pilot.autopilotAtOnce(Math.min(count, this.#mostStepsAtOnce));
    this.#piloted ||= played > 0;
    this.#recorder?.add(this.#core.inputs, played);
    return played;
  }

  /** What the autopilot would play now for one seat. The replay then counts as the pilot's. */
  advice(seat: number = 0): InputName {
    const code = this.#pilot.advice(this.sceneOf(seat).seat);
    this.#piloted = true;
    return this.#encoder.nameOf(code);
  }

  /** @internal The exports that only the autopilot's own tools need. */
  get pilotTools(): Pick<Required<CoreExports>, "outOfReach" | "planForPlayer"> {
    return this.#pilot;
  }

  /** The heading that a snake would have after a press, starting from `heading` or its present one. */
  headingAfter(input: Direction | "none", heading: Heading = HEADINGS[this.#scene.way]): Heading {
    const way = HEADINGS.indexOf(checkValue(this.mode, "heading", heading, HEADINGS));
    return HEADINGS[this.#core.wasm.steered(way, this.#encoder.codeOf(input))];
  }

  /** A copy of all that a seat can see. `viewRadius` sizes the `view` of the large worlds. */
  state(viewRadius: number = VIEW_RADIUS.default, seat: number = 0): StateOf<M> {
    return readState(this.mode, this.sceneOf(seat), viewRadius);
  }

  /**
   * The `CELL_CODES` of the square within `radius` of each seat's head, seat by seat and row by row.
   * The array is the game's own memory, and valid until the next call.
   */
  observe(radius: number): Uint8Array {
    const { mode, seats } = this;
    if (this.#scene.board.width === 0) {
      throw new CoilError("setup", `${mode}: it has no grid to observe`);
    }
    checkValue(mode, "radius", radius, this.#radii);
    const cells = this.#core.observe(radius, seats * (2 * radius + 1) ** 2);
    if (cells) return cells;
    throw new CoilError("no-memory", `${mode}: not enough memory here to observe so far`);
  }

  /** @internal What painters and screens read. It must not be used once the game is closed. */
  sceneOf(seat: number): Scene {
    checkValue(this.mode, "seat", seat, this.seats > 1 ? { min: 0, max: this.seats - 1 } : [0]);
    return seat === 0 ? this.#scene : this.#scene.seenFrom(seat);
  }

  /** @internal What a snapshot of it would take. */
  get snapshotBytes(): number {
    return this.#core.stateBytes;
  }

  /** The game as it is now, for `restore`. */
  save(): Snapshot {
    return new Snapshot(this.steps, {
      rules: this.#rules,
      state: this.#core.save(),
      seed: this.#seed,
      piloted: this.#piloted,
      recorder: this.#recorder?.copy(),
    });
  }

  /**
   * Goes to a moment of any game with the same setup and revision. The replay follows.
   * With a `seed`, chance from there on is drawn anew, and there is no replay.
   */
  restore(snapshot: Snapshot, settings?: { seed?: number }): void {
    const core = this.#core;
    const saved = Snapshot.open(snapshot, this.#rules);
    if (settings !== undefined) checkNamed("restore", "setting", settings, ["seed"]);
    const seed = settings?.seed === undefined ? undefined : checkSeed(settings.seed);
    core.restore(saved.state);
    if (seed !== undefined) core.wasm.reseed(seed);
    this.#seed = saved.seed;
    this.#piloted = saved.piloted;
    this.#recorder = seed === undefined ? saved.recorder?.copy() : undefined;
  }

  /** @internal Like `restore(other.save())` with one copy, and no replay. Both must have been started. */
  copyFrom(other: Game): void {
    this.#core.copyFrom(other.#core);
    this.#seed = other.#seed;
    this.#recorder = undefined;
  }

  /** Begins another game with the same options. */
  restart(seed: number = randomSeed()): void {
    for (const _share of this.restarting(seed));
  }

  /** @internal `restart` as work for `inSlices`. The game is not whole until it is done. */
  *restarting(seed: number): Work {
    this.#seed = checkSeed(seed);
    this.#piloted = false;
    this.#recorder = Recorder.of(this.options, this.seats);
    this.#core.wasm.restart(seed);
    for (let progress; (progress = this.#core.wasm.build()) < Progress.Done;) {
      yield progress / Progress.Done;
    }
  }

  /** @internal Notes that a key brought the last step forward, to `afterMs` after the one before. */
  markEarly(afterMs: number): void {
    this.#recorder?.markEarly(afterMs);
  }

  /** @internal Notes that the steps fed to it are the autopilot's. */
  markPiloted(): void {
    this.#piloted = true;
  }

  /** The game so far, from which anyone can prove its score. */
  replay(declared: Partial<Declarations> = {}): Replay {
    return writeReplay(this, this.#recorder, declared);
  }

  /** Frees the game's memory for the next one opened. Closing twice is harmless. */
  close(): void {
    this.#openCore?.close();
    this.#openCore = undefined;
  }

  /** `play` leaves the effective inputs in the core, and returns how many steps it played. */
  #playInBatches(count: number, play: (steps: number) => number): number {
    if (count !== Infinity) checkValue(this.mode, "count", count, COUNTS);
    let played = 0;
    while (played < count && this.status === "running") {
      const done = play(Math.min(count - played, this.#mostStepsAtOnce));
      this.#recorder?.add(this.#core.inputs, done);
      played += done;
    }
    return played;
  }
}
