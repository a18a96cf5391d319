import { inSlices, SLICE_MS } from "../../../engine/slices.ts";
import type { Rerun } from "../../replays/mod.ts";

/** How long a ghost stays in sight after its game has ended. */
const LINGER_MS = 1500;

/** A replay that keeps pace with a player's time. Steps would not do: they come faster for some. */
export class Ghost {
  #lastStepMs = 0;
  #nowMs = 0;
  #rewinding = false;

  constructor(readonly rerun: Rerun) {}

  get finished(): boolean {
    return this.rerun.playback.finished;
  }

  get visible(): boolean {
    return !this.#rewinding && !(this.finished && this.#nowMs - this.#lastStepMs > LINGER_MS);
  }

  /** How far it is from its last step towards the next, from 0 to 1. */
  get glide(): number {
    const { game, playback } = this.rerun;
    if (game.steps === 0 || this.finished) return 1;
    return Math.min(1, (this.#nowMs - this.#lastStepMs) / (playback.nextDelayMs || 1));
  }

  /** Goes back to the start, for another round. */
  async restart(): Promise<void> {
    if (this.#rewinding || this.rerun.game.steps === 0) return;
    this.#rewinding = true;
    this.#lastStepMs = this.#nowMs = 0;
    try {
      await inSlices(this.rerun.seeking(() => 0));
      this.#rewinding = false;
    } catch (error) {
      if (!this.rerun.closed) throw error;
    }
  }

  /** Plays the steps that the replay had played after so long. */
  advanceTo(playedMs: number): void {
    if (this.#rewinding) return;
    // An early step's time is rounded, which can set the player's clock back by a fraction.
    this.#nowMs = Math.max(playedMs, this.#lastStepMs);
    const { playback } = this.rerun;
    // If it cannot catch up in one frame, it is the ghost that lags, never the player's game.
    const deadlineMs = performance.now() + SLICE_MS;
    while (playedMs > 0 && !playback.finished && performance.now() < deadlineMs) {
      const dueMs = this.#lastStepMs + playback.nextDelayMs;
      if (dueMs > this.#nowMs) break;
      this.#lastStepMs = dueMs;
      playback.advance(1);
    }
  }
}
