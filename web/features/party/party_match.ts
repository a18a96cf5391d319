import { batch, signal } from "@preact/signals";
import type { Audience } from "../../draw/painter.ts";
import type { Heading } from "../../engine/binding/inputs.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { Clock } from "../../engine/clock.ts";
import { Controls } from "../../engine/controls.ts";
import type { Game } from "../../engine/game.ts";
import { openUnstarted } from "../../engine/open.ts";
import type { Replay } from "../../engine/replay/format.ts";
import { randomSeed } from "../../engine/setup.ts";
import { Countdown } from "../../ui/game/countdown.ts";
import type { Live, MatchSettings, Phase } from "../../ui/game/live.ts";

/** Longer than one player's: everybody has to find their keys and their snake. */
export const COUNTDOWN_BEAT_MS = 600;

/**
 * Several people playing one game in real time, round after round. Every input carries its seat and the
 * time at which it happened, and the steps due before that time are played first.
 */
export class PartyMatch implements Live {
  readonly scene: Scene;
  readonly audience: Audience;
  readonly playedBy = "you";
  readonly phase = signal<Phase>("ready");
  readonly changes = signal(0);
  readonly round = signal(0);
  readonly #countdown = new Countdown(COUNTDOWN_BEAT_MS);
  /** The beats left before play starts or goes on, or 0. The phase is `paused` meanwhile. */
  readonly countdown = this.#countdown.beats;
  readonly progress = signal(undefined);
  readonly #controls: Controls[];
  readonly #clock = new Clock({
    delayMs: () => this.game.intervalMs,
    step: () => this.game.stepAll(this.#controls.map((each) => each.take())) === "running",
  });

  static async open(settings: MatchSettings): Promise<PartyMatch> {
    const match = new PartyMatch(await openUnstarted(settings), settings);
    match.newRound();
    return match;
  }

  private constructor(readonly game: Game, readonly settings: MatchSettings) {
    const seats = Array.from({ length: game.seats }, (_, seat) => seat);
    this.scene = game.sceneOf(0);
    this.#controls = seats.map((seat) => new Controls(game, seat));
    this.audience = {
      seats,
      nameOf: () => undefined,
      showsWhole: seats.length > 1,
      nextTurnOf: (seat) => this.#controls[seat].nextTurn,
    };
  }

  get inProgress(): boolean {
    return this.phase.value === "playing" || this.phase.value === "paused";
  }

  /** Playing, or counting down to it. */
  get running(): boolean {
    return this.phase.value === "playing" || this.countdown.value > 0;
  }

  /** Whether leaving now would cost the players a round. */
  get atStake(): boolean {
    return this.inProgress && this.game.steps > 0;
  }

  get glide(): number {
    return this.game.steps > 0 && this.game.status === "running" ? this.#clock.fraction : 1;
  }

  replay(): Replay {
    const marks = this.settings.seed === undefined ? [] : ["chosen-seed" as const];
    return this.game.replay({ player: "person", marks });
  }

  /** Waits at the start of a round, and keeps nothing of the one before. */
  newRound(): void {
    this.game.restart(this.settings.seed ?? randomSeed());
    this.#controls.forEach((each) => each.clear());
    this.#clock.restartDelay();
    batch(() => {
      this.#enter("ready");
      this.round.value++;
      this.changes.value++;
    });
  }

  /** Counts down to the start, to the end of a pause, or after the end to a rematch. */
  play(atMs: number): void {
    if (this.running) return;
    batch(() => {
      if (this.phase.value === "over") this.newRound();
      this.phase.value = "paused";
      this.#countdown.start(atMs);
    });
  }

  pause(atMs: number): void {
    this.advanceTo(atMs);
    this.#halt();
  }

  togglePause(atMs: number): void {
    if (this.running) this.pause(atMs);
    else this.play(atMs);
  }

  steer(seat: number, heading: Heading, atMs: number): void {
    this.advanceTo(atMs);
    // A turn that was meant for a dead snake would send the next one astray.
    if (!this.running || this.game.sceneOf(seat).length === 0) return;
    // People try their keys during a countdown, so only the last of those presses counts.
    if (this.countdown.value > 0) this.#controls[seat].forgetTurns();
    this.#controls[seat].press(heading);
  }

  /** Boosts until `holder`, which names a key or a finger, is released. */
  hold(seat: number, holder: string, atMs: number): void {
    this.advanceTo(atMs);
    if (this.running) this.#controls[seat].hold(holder);
  }

  release(holder: string, atMs: number): void {
    this.advanceTo(atMs);
    this.#controls.forEach((each) => each.release(holder));
  }

  advanceTo(nowMs: number): void {
    if (this.#countdown.advanceTo(nowMs)) this.#run(this.#countdown.endsAtMs);
    if (this.phase.value !== "playing") return;
    const { steps } = this.game;
    if (!this.#clock.advanceTo(nowMs)) return this.#halt();
    if (this.game.steps === steps) return;
    batch(() => {
      this.changes.value++;
      if (this.game.status === "running") return;
      this.#controls.forEach((each) => each.clear());
      this.#enter("over");
    });
  }

  close(): void {
    this.#enter("ready");
    this.game.close();
  }

  #run(atMs: number): void {
    this.#controls.forEach((each) => each.forgetTap());
    this.#clock.resume(atMs);
    this.#enter("playing");
  }

  #halt(): void {
    this.#controls.forEach((each) => each.pause());
    if (this.inProgress) this.#enter("paused");
  }

  #enter(phase: Phase): void {
    batch(() => {
      this.countdown.value = 0;
      this.phase.value = phase;
    });
  }
}
