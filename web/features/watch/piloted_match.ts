import { signal } from "@preact/signals";
import type { Direction, InputName } from "../../engine/binding/inputs.ts";
import type { GameStatus } from "../../engine/binding/scene.ts";
import { openUnstarted } from "../../engine/open.ts";
import type { Declarations } from "../../engine/replay/format.ts";
import type { Interrupted } from "../../scores/round.ts";
import type { MatchSettings, PlayedBy } from "../../ui/game/live.ts";
import { Match } from "../../ui/game/match.ts";
import { PilotClock } from "./pilot_clock.ts";

/** Multiples of real time. The last is as fast as the device allows. */
export const PACES = [1, 2, 4, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, Infinity];
const FAST_FORWARD_PACE = 30;
/** Added to the countdown after fast-forwarding: time for the camera to close in, and the eye to find the head. */
const BEARINGS_MS = 1200;

/** A match with watched settings. The pilot begins each round, and a person may take over and hand back. */
export class PilotedMatch extends Match {
  readonly pilotHasControls = signal(true);
  /** One of `PACES`. It does not apply to a person. */
  readonly pace = signal(1);
  readonly #pilotClock = new PilotClock(this.game);
  /** Whether a person has had the controls in this round. */
  readonly #takenOver = signal(false);

  static override async open(settings: MatchSettings, pace: number = 1): Promise<PilotedMatch> {
    const game = await openUnstarted(settings, { revision: settings.revision, pilot: true });
    const match = new PilotedMatch(game, settings);
    match.pace.value = pace;
    return match;
  }

  override get playedBy(): PlayedBy {
    return this.pilotHasControls.value ? "pilot" : "you";
  }

  override get declarations(): Declarations {
    return { ...super.declarations, player: "pilot" };
  }

  override get atStake(): boolean {
    return this.#takenOver.value && this.inProgress;
  }

  override get glide(): number {
    if (!this.pilotHasControls.value) return super.glide;
    return this.fastForwarding ? 1 : this.#pilotClock.glide;
  }

  get fastForwarding(): boolean {
    return this.pilotHasControls.value && this.pace.value >= FAST_FORWARD_PACE &&
      this.phase.value !== "ready";
  }

  get isPilotThinking(): boolean {
    return this.pilotHasControls.value && this.#pilotClock.isThinking;
  }

  override newRound(): Promise<void> {
    this.#takenOver.value = false;
    this.pilotHasControls.value = true;
    return super.newRound();
  }

  /** Only a round that a person took over is ever kept, so it comes back in their hands. */
  override resume(round: Interrupted): Promise<void> {
    this.#giveToPerson();
    return super.resume(round);
  }

  /** Stops the game where it was last drawn, and counts down to the person's first step. */
  takeOver(atMs: number): void {
    if (!this.pilotHasControls.value || !this.inProgress) return;
    const bearingsMs = this.fastForwarding ? BEARINGS_MS : 0;
    this.#giveToPerson();
    this.clock.resume(atMs);
    this.clock.restartDelay();
    this.pause(atMs);
    this.play(atMs + bearingsMs);
  }

  handBack(atMs: number): void {
    this.advanceTo(atMs);
    if (this.pilotHasControls.value || !this.inProgress) return;
    this.controls.clear();
    this.pilotHasControls.value = true;
    this.run(atMs);
  }

  swapControls(atMs: number): void {
    if (this.pilotHasControls.value) this.takeOver(atMs);
    else this.handBack(atMs);
  }

  /** Moves along `PACES`, while the pilot has the controls. */
  changePace(notches: number): void {
    const pace = PACES[PACES.indexOf(this.pace.value) + notches];
    if (pace && this.pilotHasControls.value) this.pace.value = pace;
  }

  /** The pilot needs no countdown. */
  override play(atMs: number): void {
    if (this.pilotHasControls.value && this.phase.value === "paused") this.run(atMs);
    else super.play(atMs);
  }

  /** The key that takes over makes no turn, unless it is held through the countdown. */
  override steer(direction: Direction, atMs: number, holder?: string): void {
    if (!this.pilotHasControls.value) return super.steer(direction, atMs, holder);
    if (!this.controls.steers) return;
    this.takeOver(atMs);
    if (holder && !this.pilotHasControls.value) this.controls.holdTurn(holder, direction);
  }

  override hold(holder: string, atMs: number): void {
    if (this.controls.holdAction) this.takeOver(atMs);
    if (!this.pilotHasControls.value) super.hold(holder, atMs);
  }

  override advanceTo(nowMs: number): void {
    if (!this.pilotHasControls.value) return super.advanceTo(nowMs);
    if (this.phase.value !== "playing") return;
    const playedMs = this.#pilotClock.advanceTo(nowMs, this.pace.value);
    this.lastStepAtMs += playedMs;
    if (playedMs > 0) this.announce();
  }

  /** A person takes over the first seat only. */
  protected override playStep(input: InputName): GameStatus {
    const { game } = this;
    return game.stepAll(
      Array.from({ length: game.seats }, (_, seat) => seat ? game.advice(seat) : input),
    );
  }

  protected override run(atMs: number): void {
    this.#pilotClock.resume(atMs);
    super.run(atMs);
  }

  #giveToPerson(): void {
    this.#takenOver.value = true;
    this.pilotHasControls.value = false;
  }
}
