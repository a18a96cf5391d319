import { batch, signal } from "@preact/signals";
import { Core } from "../engine/core.ts";
import { CoilError } from "../engine/errors.ts";
import { Game } from "../engine/game.ts";
import type { Direction, Heading } from "../engine/inputs.ts";
import { loadModule } from "../engine/module.ts";
import type { Declarations } from "../engine/replay/format.ts";
import { randomSeed } from "../engine/setup.ts";
import { Clock } from "./clock.ts";
import { Controls } from "./controls.ts";
import type { Live, Phase } from "./live.ts";
import { type Ending, endingOf, type Interrupted, newRoundId } from "./round.ts";
import { declarationsOf, type Terms } from "./terms.ts";

const COUNTDOWN_BEATS = 3;
const COUNTDOWN_BEAT_MS = 300;

/**
 * A person playing a game in real time, round after round. Every input carries the time at which it
 * happened, and the steps due before that time are played first.
 */
export class Match implements Live {
  readonly game: Game;
  readonly controls: Controls;
  readonly phase = signal<Phase>("ready");
  readonly changes = signal(0);
  readonly round = signal(0);
  /** The beats left before a pause ends, or 0. */
  readonly countdown = signal(0);
  readonly progress = signal<number | undefined>(undefined);
  /** Below 1, the game is slowed for practice. */
  speed = 1;
  /** Names this round in storage: while it is unfinished, and then as a score. */
  id = "";
  /** Set from the moment that the round is over. */
  ending: Ending | undefined;
  protected readonly clock = new Clock({
    delayMs: () => this.game.intervalMs / this.speed,
    step: () => this.#step(),
  });
  /** The round's `playedMs` at its last step. */
  protected lastStepAtMs = 0;
  #practised = false;
  #resumeAtMs = 0;
  #building = false;

  /** The match must be restarted before its first round. */
  static async open<Kind extends Match>(
    this: new (core: Core, terms: Terms) => Kind,
    terms: Terms,
  ): Promise<Kind> {
    const { mode, options, revision, watched } = terms;
    const module = await loadModule(undefined, watched ? "pilot" : "core");
    return new this(await Core.open(module, { mode, options }, revision), terms);
  }

  constructor(readonly core: Core, readonly terms: Terms) {
    this.game = new Game(core);
    this.controls = new Controls(this.game);
  }

  get inProgress(): boolean {
    return this.phase.value === "playing" || this.phase.value === "paused";
  }

  /** Whether leaving now would cost the player a game. */
  get atStake(): boolean {
    return this.inProgress;
  }

  get glide(): number {
    return this.game.steps > 0 && this.game.status === "running" ? this.clock.fraction : 1;
  }

  /** The round's length so far, without its pauses and as if at full speed. */
  get playedMs(): number {
    const sinceStepMs = this.game.status === "running" ? this.clock.sinceStepMs * this.speed : 0;
    return this.lastStepAtMs + sinceStepMs;
  }

  get nextTurn(): Heading | undefined {
    return this.controls.nextTurn;
  }

  get declarations(): Declarations {
    return declarationsOf(this.terms, this.#practised);
  }

  /** Abandons the round, and waits at the start of another. */
  restart(): Promise<void> {
    return this.#begin(this.terms.seed ?? randomSeed());
  }

  /** All that `resume` needs. Throws if the round has outgrown a replay. */
  snapshot(): Interrupted {
    const replay = this.game.replay(this.declarations);
    return { id: this.id, replay, lastStepAtMs: this.lastStepAtMs };
  }

  /** Takes up an interrupted round on the same terms, paused. `playAgain` repeats its steps. */
  resume({ id, replay, lastStepAtMs }: Interrupted, playAgain: () => Promise<void>): Promise<void> {
    return this.#begin(replay.seed, async () => {
      await playAgain();
      this.id = id;
      this.lastStepAtMs = lastStepAtMs;
      this.#practised = !!replay.marks?.includes("practice");
    });
  }

  /** Starts a round that is ready, or counts down to the end of a pause. */
  play(atMs: number): void {
    if (this.phase.value === "ready" && !this.#building) this.run(atMs);
    if (this.phase.value !== "paused" || this.countdown.value > 0) return;
    this.#resumeAtMs = atMs + COUNTDOWN_BEATS * COUNTDOWN_BEAT_MS;
    this.countdown.value = COUNTDOWN_BEATS;
  }

  pause(atMs: number): void {
    this.advanceTo(atMs);
    this.#halt();
  }

  togglePause(atMs: number): void {
    if (this.phase.value === "playing" || this.countdown.value > 0) this.pause(atMs);
    else this.play(atMs);
  }

  steer(direction: Direction, atMs: number): void {
    if (!this.controls.steers) return;
    this.#catchUp(atMs);
    if (this.phase.value !== "playing" || !this.controls.press(direction)) return;
    const afterMs = this.clock.sinceStepMs * this.speed;
    this.clock.restartDelay();
    this.#step(Math.round(afterMs));
    this.game.markEarly(afterMs);
    this.announce();
  }

  /** Thrust or boost. It may begin during a countdown, so that a burn goes on without a gap. */
  hold(holder: string, atMs: number): void {
    if (!this.controls.holdAction) return;
    if (this.controls.steers) this.advanceTo(atMs);
    else this.#catchUp(atMs);
    if (this.phase.value === "playing" || this.countdown.value > 0) this.controls.hold(holder);
  }

  release(holder: string, atMs: number): void {
    this.advanceTo(atMs);
    this.controls.release(holder);
  }

  advanceTo(nowMs: number): void {
    if (this.countdown.value > 0) this.#countDown(nowMs);
    if (this.phase.value !== "playing") return;
    const steps = this.game.steps;
    if (!this.clock.advanceTo(nowMs)) this.#halt();
    else if (this.game.steps !== steps) this.announce();
  }

  close(): void {
    this.#enter("ready");
    this.game.close();
  }

  async #begin(seed: number, prepare?: () => Promise<void>): Promise<void> {
    if (this.#building) return;
    this.#building = true;
    this.#practised = false;
    this.id = newRoundId();
    this.lastStepAtMs = 0;
    this.ending = undefined;
    this.controls.clear();
    this.clock.restartDelay();
    const built = this.game.restartInSlices(seed, (fraction) => this.progress.value = fraction);
    this.#enter("ready");
    try {
      await built.then(prepare);
    } catch (error) {
      // Leaving while a world is being made closes the game under it.
      if (error instanceof CoilError && error.code === "closed") return;
      throw error;
    } finally {
      this.#building = false;
    }
    batch(() => {
      if (prepare) this.#enter("paused");
      this.progress.value = undefined;
      this.round.value++;
      this.changes.value++;
    });
  }

  /** Brings the round up to the time of an input that also starts it. */
  #catchUp(atMs: number): void {
    if (this.phase.value === "ready") this.play(atMs);
    this.advanceTo(atMs);
  }

  #countDown(nowMs: number): void {
    const beats = Math.ceil((this.#resumeAtMs - nowMs) / COUNTDOWN_BEAT_MS);
    if (beats > 0) this.countdown.value = Math.min(beats, COUNTDOWN_BEATS);
    else this.run(this.#resumeAtMs);
  }

  protected run(atMs: number): void {
    this.clock.resume(atMs);
    this.#enter("playing");
  }

  #halt(): void {
    this.controls.releaseAll();
    if (this.inProgress) this.#enter("paused");
  }

  #step(afterMs: number = this.game.intervalMs): boolean {
    this.lastStepAtMs += afterMs;
    this.#practised ||= this.speed !== 1;
    return this.game.step(this.controls.take()) === "running";
  }

  protected announce(): void {
    batch(() => {
      this.changes.value++;
      if (this.game.status === "running") return;
      this.controls.clear();
      this.#end();
    });
  }

  /** The score is taken here and now, so that it depends on no screen having loaded or been drawn. */
  #end(): void {
    const ending = this.ending = endingOf(this.id, this.game, this.core, this.declarations);
    import("./storage/record.ts").then(({ record }) => record(ending));
    this.#enter("over");
  }

  #enter(phase: Phase): void {
    batch(() => {
      this.countdown.value = 0;
      this.phase.value = phase;
    });
  }
}
