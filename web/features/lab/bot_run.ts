import { batch, signal } from "@preact/signals";
import type { Audience } from "../../draw/painter.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import type { Game } from "../../engine/game.ts";
import { openUnstarted } from "../../engine/open.ts";
import { seatsOf, type Setup } from "../../engine/setup.ts";
import { inSlices } from "../../engine/slices.ts";
import { newRoundId } from "../../scores/round.ts";
import type { Live, Phase } from "../../ui/game/live.ts";
import { Bot, BotError } from "./bot.ts";
import type { Output } from "./output.ts";
import { stepWithBot } from "./seating.ts";
import { labTexts } from "./texts.ts";

/** Multiples of real time. The last is as fast as the bot answers. */
export const PACES = [0.1, 0.25, 0.5, 1, 2, 4, 10, 30, Infinity];
const FAST_FORWARD_PACE = 30;
/** A bot or a frame that is later than this slows the game, and runs up no debt. */
const MOST_OWED_MS = 100;

/** Outlasts a change of game. */
export const pace = signal(1);

/** A bot's game on the lab's board. The game waits for each answer, so a slow bot plays the same. */
export class BotRun implements Live {
  readonly scene: Scene;
  readonly playedBy = "bot";
  readonly audience: Audience = {
    seats: [0],
    nameOf: (seat) => labTexts.peek()[seat === 0 ? "yourBot" : "autopilot"],
  };
  readonly phase = signal<Phase>("ready");
  readonly changes = signal(0);
  readonly round = signal(1);
  readonly progress = signal<number | undefined>(undefined);
  /** What the bot last answered in this round. */
  lastInput: string | undefined;
  roundId = newRoundId();
  readonly #bot = new Bot((lines) => this.output.add(this.game.steps, lines));
  /** The code of this round, from its first step until a fault. */
  #code: string | undefined;
  #botHasStarted = false;
  /** The seed of a round that is asked for and not yet made. */
  #nextSeed: number | undefined;
  /** Steps up to this one are played without waiting. */
  #goal = 0;
  /** Game time that has passed and is not yet played. */
  #owedMs = 0;
  #lastFrameMs = 0;
  #announcedSteps = 0;
  #isWorking = false;
  #closed = false;

  static async open(setup: Setup, seed: number, output: Output): Promise<BotRun> {
    const game = await openUnstarted(setup, { pilot: seatsOf(setup) > 1 });
    await inSlices(game.restarting(seed));
    return new BotRun(game, output);
  }

  private constructor(readonly game: Game, readonly output: Output) {
    this.scene = game.sceneOf(0);
  }

  get glide(): number {
    const glides = this.phase.peek() === "playing" && !this.fastForwarding;
    return glides ? Math.min(1, this.#owedMs / this.game.intervalMs) : 1;
  }

  get fastForwarding(): boolean {
    return this.game.steps + 1 < this.#goal ||
      (this.phase.peek() === "playing" && pace.peek() >= FAST_FORWARD_PACE);
  }

  /** Goes back to the start, and waits there. */
  reset(seed: number = this.#nextSeed ?? this.game.seed): void {
    this.#nextSeed = seed;
    this.#code = undefined;
    this.#goal = 0;
    this.phase.value = "ready";
    this.output.clear();
    this.#work();
  }

  play(code: string): void {
    this.#use(code);
    this.#owedMs = this.game.intervalMs;
    this.phase.value = "playing";
  }

  pause(): void {
    this.#goal = 0;
    if (this.phase.peek() === "playing") this.phase.value = "paused";
  }

  /** Plays some steps at once, and then waits. */
  step(code: string, count: number = 1): void {
    this.#use(code);
    this.#goal = Math.max(this.#goal, this.#nextSeed === undefined ? this.game.steps : 0) + count;
    this.phase.value = "paused";
    this.#work();
  }

  advanceTo(nowMs: number): void {
    const passedMs = Math.min(nowMs - this.#lastFrameMs, MOST_OWED_MS);
    this.#lastFrameMs = nowMs;
    if (this.#nextSeed !== undefined || this.progress.peek() !== undefined) return;
    if (this.game.steps !== this.#announcedSteps) this.#announce();
    if (this.phase.peek() !== "playing") return;
    const mostMs = this.game.intervalMs + MOST_OWED_MS * pace.peek();
    this.#owedMs = Math.min(this.#owedMs + Math.max(passedMs, 1e-3) * pace.peek(), mostMs);
    this.#work();
  }

  close(): void {
    this.#closed = true;
    this.#bot.stop();
    this.game.close();
  }

  /** Changed code starts the round again, so that a game is always one bot's from start to end. */
  #use(code: string): void {
    const phase = this.phase.peek();
    if (phase === "over" || (phase !== "ready" && code !== this.#code)) this.reset();
    this.#code = code;
  }

  get #stepIsDue(): boolean {
    if (this.#code === undefined || this.game.status !== "running") return false;
    return this.game.steps < this.#goal ||
      (this.phase.peek() === "playing" && this.#owedMs >= this.game.intervalMs);
  }

  /** Does all that is due, one thing at a time. */
  async #work(): Promise<void> {
    if (this.#isWorking) return;
    this.#isWorking = true;
    // Whoever called may ask for more in the same task.
    await undefined;
    while (!this.#closed && (this.#nextSeed !== undefined || this.#stepIsDue)) {
      try {
        await (this.#nextSeed === undefined ? this.#playStep() : this.#restart(this.#nextSeed));
      } catch (error) {
        if (this.#closed) return;
        if (!(error instanceof BotError)) throw error;
        if (this.#nextSeed === undefined) this.#fail(error);
      }
    }
    this.#isWorking = false;
  }

  async #restart(seed: number): Promise<void> {
    await inSlices(this.game.restarting(seed), (done) => this.progress.value = done);
    if (this.#nextSeed === seed) this.#nextSeed = undefined;
    this.#botHasStarted = false;
    this.lastInput = undefined;
    this.roundId = newRoundId();
    batch(() => {
      // The last round's bot may have printed since the reset.
      this.output.clear();
      this.progress.value = undefined;
      this.round.value++;
      this.#announce();
    });
  }

  async #playStep(): Promise<void> {
    const { game } = this;
    if (!this.#botHasStarted) await this.#bot.start(this.#code!, game.seed);
    this.#botHasStarted = true;
    const input = await this.#bot.move(game.mode, game.state());
    if (this.#nextSeed !== undefined) return;
    this.#owedMs = Math.max(0, this.#owedMs - game.intervalMs);
    this.lastInput = input;
    stepWithBot(game, input);
    if (game.status === "running") return;
    this.#goal = 0;
    batch(() => {
      this.phase.value = "over";
      this.#announce();
    });
  }

  #fail({ fault }: BotError): void {
    this.output.fail(fault, this.#code!);
    this.#code = undefined;
    this.#goal = 0;
    this.phase.value = "paused";
  }

  #announce(): void {
    this.#announcedSteps = this.game.steps;
    this.changes.value++;
  }
}
