import type { Checkpoint, Playback } from "../../engine/replay/playback.ts";

/** The most memory that one replay's checkpoints take. */
export const CHECKPOINT_BYTES = 128 * 2 ** 20;
/** Steps that take less than this to play again are not worth a checkpoint. */
const WORTH_MS = 10;

/** Snapshots along a replay, so that going to any step plays only from the last one before it. */
export class Checkpoints {
  readonly #playback: Playback;
  /** In order of step. */
  readonly #kept: Checkpoint[] = [];
  /** The gap at which the memory lasts to the end. */
  readonly #leastSteps: number;
  #workMs = 0;

  constructor(playback: Playback) {
    this.#playback = playback;
    const room = Math.floor(CHECKPOINT_BYTES / playback.game.snapshotBytes);
    this.#leastSteps = playback.replay.steps / (room + 1);
  }

  get bytes(): number {
    return this.#kept.length * this.#playback.game.snapshotBytes;
  }

  /** Called as the replay is first played through, with the time that playing has taken since the last call. */
  offer(workMs: number): void {
    this.#workMs += workMs;
    const gap = this.#playback.game.steps - (this.#kept.at(-1)?.snapshot.steps ?? 0);
    if (this.#workMs < WORTH_MS || gap <= this.#leastSteps) return;
    this.#kept.push(this.#playback.save());
    this.#workMs = 0;
  }

  lastUpTo(step: number): Checkpoint | undefined {
    return this.#kept.filter(({ snapshot }) => snapshot.steps <= step).at(-1);
  }
}
