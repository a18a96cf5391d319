import { STALL_MS } from "../../engine/clock.ts";
import type { Game } from "../../engine/game.ts";
import { Batches } from "../../engine/slices.ts";

/** The most of a frame that the pilot takes. The rest is for drawing and input. */
export const WORK_MS = 9;

/** Lets the pilot play a game against the clock, at any multiple of real time that the device can keep. */
export class PilotClock {
  /** Whether a step was due in the last frame, and all of it went on the pilot's plan. */
  isThinking = false;
  /** Game time that has passed and that no step has used. */
  #owedMs = 0;
  #nowMs = 0;
  readonly #batches = new Batches();

  constructor(private readonly game: Game) {}

  /** How far to draw things from their last cells towards their present ones, from 0 to 1. */
  get glide(): number {
    const { steps, status, intervalMs } = this.game;
    return steps > 0 && status === "running" ? Math.min(1, this.#owedMs / intervalMs) : 1;
  }

  /** Goes on from `nowMs` as if no time had passed since it last ran. */
  resume(nowMs: number): void {
    this.#nowMs = nowMs;
  }

  /** Plays the steps due by `nowMs`, or as many as fit a frame, and returns the game time that they took. */
  advanceTo(nowMs: number, pace: number): number {
    const { game } = this;
    const elapsedMs = nowMs - this.#nowMs;
    if (elapsedMs <= 0) return 0;
    this.#nowMs = nowMs;
    this.#owedMs += pace * Math.min(elapsedMs, STALL_MS);
    let playedMs = 0;
    let workMs = 0;
    while (game.status === "running" && this.#owedMs >= game.intervalMs && workMs < WORK_MS) {
      const { intervalMs } = game;
      workMs += this.#batches.play(Math.floor(this.#owedMs / intervalMs), (most) => {
        const stepsMs = game.autopilotAtOnce(most) * intervalMs;
        this.#owedMs -= stepsMs;
        playedMs += stepsMs;
      });
    }
    this.isThinking = workMs >= WORK_MS && playedMs === 0;
    // Steps that did not fit are not made up later, or a slow device would never catch up.
    this.#owedMs = Math.min(this.#owedMs, game.intervalMs);
    return playedMs;
  }
}
