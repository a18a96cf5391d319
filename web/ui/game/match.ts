import { batch, signal } from "@preact/signals";
import { CoilError } from "../../engine/binding/errors.ts";
import {
  type Direction,
  type Heading,
  type InputName,
  turnDirection,
} from "../../engine/binding/inputs.ts";
import type { GameStatus, Scene } from "../../engine/binding/scene.ts";
import { Clock } from "../../engine/clock.ts";
import { Controls } from "../../engine/controls.ts";
import type { Game } from "../../engine/game.ts";
import { openUnstarted } from "../../engine/open.ts";
import { isCasual } from "../../engine/menu.ts";
import type { Declarations } from "../../engine/replay/format.ts";
import { randomSeed } from "../../engine/setup.ts";
import { type Ending, endingOf, type Interrupted, newRoundId } from "../../scores/round.ts";
import { Conduct } from "./conduct.ts";
import { Countdown } from "./countdown.ts";
import type { Live, MatchSettings, Phase, PlayedBy } from "./live.ts";
import { prepareRound } from "./preparation.ts";

const COUNTDOWN_BEAT_MS = 300;

/**
 * A person playing a game in real time, round after round. Every input carries the time at which it
 * happened, and the steps due before that time are played first.
 */
export class Match implements Live {
  readonly scene: Scene;
  readonly controls: Controls;
  readonly phase = signal<Phase>("ready");
  readonly changes = signal(0);
  readonly round = signal(0);
  readonly #countdown = new Countdown(COUNTDOWN_BEAT_MS);
  /** The beats left before a pause ends, or 0. */
  readonly countdown = this.#countdown.beats;
  readonly progress = signal<number | undefined>(undefined);
  /** Set from the moment that the round is over. Whoever keeps scores subscribes to it. */
  readonly ending = signal<Ending | undefined>(undefined);
  /** The round that `restart` cut short, for as long as `undoRestart` may bring it back. */
  readonly abandoned = signal<Interrupted | undefined>(undefined);
  /** True while an interrupted round is played up to where it stood. */
  readonly resuming = signal(false);
  /** Below 1, the game is slowed for practice. */
  speed = 1;
  /** Names this round in storage: while it is unfinished, and then as a score. */
  id = "";
  protected readonly clock = new Clock({
    delayMs: () => this.game.intervalMs / this.speed,
    step: () => this.#step(),
  });
  /** The round's `playedMs` at its last step. */
  protected lastStepAtMs = 0;
  #turned = false;
  #conduct: Conduct;
  #building: Promise<void> | undefined;

  /** The match must be restarted before its first round. */
  static async open(settings: MatchSettings): Promise<Match> {
    return new Match(await openUnstarted(settings, { revision: settings.revision }), settings);
  }

  constructor(readonly game: Game, readonly settings: MatchSettings, seat = 0) {
    this.scene = game.sceneOf(seat);
    this.controls = new Controls(game, seat);
    this.#conduct = new Conduct(settings);
  }

  get playedBy(): PlayedBy {
    return "you";
  }

  get inProgress(): boolean {
    return this.phase.value === "playing" || this.phase.value === "paused";
  }

  /** Playing, or counting down to it. */
  get running(): boolean {
    return this.phase.value === "playing" || this.countdown.value > 0;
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

  /** Whether the device caused this pause by falling behind. */
  get stalled(): boolean {
    return this.#conduct.stalled;
  }

  get nextTurn(): Heading | undefined {
    return this.controls.nextTurn;
  }

  get declarations(): Declarations {
    return this.#conduct.declarations;
  }

  /** Gives the round up, and waits at the start of another. */
  restart(): Promise<void> {
    if (this.atStake) {
      // Whatever is kept at a pause is kept now.
      this.#halt();
      // A second slip must not put the few steps since the first in place of a long game.
      const isLonger = this.game.steps > (this.abandoned.value?.replay.steps ?? 0);
      if (isLonger && this.game.hasReplay) this.abandoned.value = this.interrupted();
    }
    return this.newRound();
  }

  /** Ends a casual round, which may have no other end. Any other it leaves as it is, and says false. */
  endCasually(): boolean {
    if (!this.atStake || !isCasual(this.game) || this.game.steps === 0) return false;
    this.#end({ ...this.scoreSoFar(), unfinished: undefined });
    return true;
  }

  /** Goes back to the abandoned round, if there is one, and drops whatever has been played since. */
  async undoRestart(): Promise<void> {
    const round = this.abandoned.value;
    if (round) await this.resume(round);
  }

  /** Waits at the start of a round, and keeps nothing of the one before. */
  newRound(): Promise<void> {
    return this.#building ?? this.#begin(this.settings.seed ?? randomSeed());
  }

  /** The round as a score, whether or not it is over. */
  scoreSoFar(): Ending {
    return endingOf(this.id, this.game, this.declarations);
  }

  /** All that `resume` needs. Throws if the round has outgrown a replay. */
  interrupted(): Interrupted {
    const replay = this.game.replay(this.declarations);
    return { id: this.id, replay, lastStepAtMs: this.lastStepAtMs };
  }

  /** Takes up an interrupted round with the same settings, paused. Throws if it does not come out the same. */
  async resume(round: Interrupted): Promise<void> {
    this.abandoned.value = undefined;
    await this.#building;
    await this.#begin(round.replay.seed, round);
  }

  /** Starts a round that is ready, or counts down to the end of a pause. */
  play(atMs: number): void {
    if (this.phase.value === "ready" && !this.#building) this.run(atMs);
    if (this.phase.value !== "paused" || this.countdown.value > 0) return;
    this.#conduct.endPause();
    this.controls.forgetTap();
    this.#countdown.start(atMs);
  }

  pause(atMs: number): void {
    const wasRunning = this.running;
    this.advanceTo(atMs);
    if (wasRunning) this.#conduct.stalled = false;
    this.#halt();
  }

  togglePause(atMs: number): void {
    if (this.running) this.pause(atMs);
    else this.play(atMs);
  }

  /** Nobody can steer through a turn of the board, so it pauses their game, or counts down anew. */
  showTurned(turned: boolean, atMs: number): void {
    if (turned === this.#turned) return;
    this.#turned = turned;
    if (this.countdown.value > 0) this.#countdown.start(atMs);
    else if (this.playedBy === "you") this.pause(atMs);
  }

  /** What a direction on the screen is in the rules. */
  fromScreen<Way extends Direction>(direction: Way): Way {
    return this.#turned ? turnDirection(direction, -1) : direction;
  }

  /** `holder` names the key or finger, where `release` will be told that it is let go. */
  steer(direction: Direction, atMs: number, holder?: string): void {
    if (!this.controls.steers) return;
    this.#catchUp(atMs);
    // The head may be one step from a wall, so a turn waits out the countdown.
    if (this.countdown.value > 0) return void this.controls.press(direction);
    if (this.phase.value === "paused" && holder) this.controls.holdTurn(holder, direction);
    if (this.phase.value !== "playing" || !this.controls.press(direction)) return;
    const afterMs = this.clock.sinceStepMs * this.speed;
    this.clock.restartDelay();
    this.#step(Math.round(afterMs));
    this.game.markEarly(afterMs);
    this.announce();
  }

  /** Thrust or boost. It may begin in a pause, so that a burn goes on without a gap. */
  hold(holder: string, atMs: number): void {
    if (!this.controls.holdAction) return;
    if (this.controls.steers) this.advanceTo(atMs);
    else this.#catchUp(atMs);
    if (this.inProgress) this.controls.hold(holder);
  }

  release(holder: string, atMs: number): void {
    this.advanceTo(atMs);
    this.controls.release(holder);
  }

  advanceTo(nowMs: number): void {
    if (this.#countdown.advanceTo(nowMs)) {
      this.controls.pressHeldTurns();
      this.run(this.#countdown.endsAtMs);
    }
    if (this.phase.value !== "playing") return;
    const steps = this.game.steps;
    this.#conduct.stalled = !this.clock.advanceTo(nowMs);
    if (this.#conduct.stalled) this.#halt();
    else if (this.game.steps !== steps) this.announce();
  }

  close(): void {
    this.#enter("ready");
    this.game.close();
  }

  #begin(seed: number, resumed?: Interrupted): Promise<void> {
    this.#conduct = new Conduct(this.settings, resumed?.replay);
    this.id = newRoundId();
    this.lastStepAtMs = 0;
    this.controls.clear();
    this.clock.restartDelay();
    batch(() => {
      this.#building = this.#build(seed, resumed);
      this.ending.value = undefined;
      this.resuming.value = !!resumed;
      this.#enter("ready");
    });
    return this.#building!;
  }

  async #build(seed: number, resumed?: Interrupted): Promise<void> {
    try {
      const start = { seed, isFirst: this.round.peek() === 0, resumed: resumed?.replay };
      await prepareRound(this.game, start, (done) => this.progress.value = done);
    } catch (error) {
      // Leaving while a world is being made closes the game under it.
      if (error instanceof CoilError && error.code === "closed") return;
      throw error;
    } finally {
      this.#building = undefined;
    }
    batch(() => {
      if (resumed) {
        this.id = resumed.id;
        this.lastStepAtMs = resumed.lastStepAtMs;
        this.#enter("paused");
      }
      this.resuming.value = false;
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

  protected run(atMs: number): void {
    this.clock.resume(atMs);
    this.#enter("playing");
  }

  #halt(): void {
    this.controls.pause();
    if (this.inProgress) this.#enter("paused");
  }

  #step(afterMs: number = this.game.intervalMs): boolean {
    this.lastStepAtMs += afterMs;
    this.#conduct.practised ||= this.speed !== 1;
    return this.playStep(this.controls.take()) === "running";
  }

  protected playStep(input: InputName): GameStatus {
    return this.game.step(input);
  }

  protected announce(): void {
    batch(() => {
      this.changes.value++;
      if (this.game.status !== "running") this.#end(this.scoreSoFar());
    });
  }

  #end(ending: Ending): void {
    batch(() => {
      this.controls.clear();
      this.ending.value = ending;
      this.#enter("over");
    });
  }

  #enter(phase: Phase): void {
    batch(() => {
      this.countdown.value = 0;
      this.phase.value = phase;
    });
  }
}
