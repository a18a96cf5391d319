import type { Game } from "../../engine/game.ts";
import { STALL_MS } from "../clock.ts";

/** The most of a frame that the pilot takes. The rest is for drawing and input. */
export const WORK_MS = 9;
/** A step costs from a tenth of a microsecond to milliseconds, so batches are sized to last this long. */
const BATCH_MS = 0.3;
const LARGEST_BATCH = 1024;

/** Lets the pilot play a game against the clock, at any multiple of real time that the device can keep. */
export class PilotClock {
  /** Game time that has passed and that no step has used. */
  #owedMs = 0;
  #nowMs = 0;
  #batch = 1;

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
    let clockMs = performance.now();
    const deadlineMs = clockMs + WORK_MS;
    while (game.status === "running" && this.#owedMs >= game.intervalMs && clockMs < deadlineMs) {
      const { intervalMs } = game;
      const steps = game.autopilot(Math.min(this.#batch, Math.floor(this.#owedMs / intervalMs)));
      this.#owedMs -= steps * intervalMs;
      playedMs += steps * intervalMs;
      const startedMs = clockMs;
      clockMs = performance.now();
      const wasQuick = clockMs - startedMs < BATCH_MS;
      this.#batch = Math.min(LARGEST_BATCH, Math.ceil(steps * (wasQuick ? 2 : 0.25)));
    }
    // What did not fit is forgiven, or a slow device would never catch up.
    this.#owedMs = Math.min(this.#owedMs, game.intervalMs);
    return playedMs;
  }
}
