import { CoilError } from "../../engine/binding/errors.ts";
import type { Game } from "../../engine/game.ts";
import { openUnstarted } from "../../engine/open.ts";
import type { Replay } from "../../engine/replay/format.ts";
import { checkClaims, Playback } from "../../engine/replay/playback.ts";
import { Batches, inSlices, type Work } from "../../engine/slices.ts";
import { Checkpoints } from "./checkpoints.ts";
import { Timeline } from "./timeline.ts";

/** The commonest lie, with its figures, so that the page can tell it in any language. */
export class FalseScoreError extends CoilError {
  constructor(readonly claimed: number, readonly played: number) {
    super("replay-false", `replay: it claims score ${claimed}, but playing it gives ${played}`);
  }
}

interface Opening {
  /** Keeps checkpoints, for one who means to seek. */
  readonly seekable?: boolean;
  readonly onProgress?: (done: number) => void;
}

/** A replay with a game of its own to play it on. The viewer, ghosts and splits all start from one. */
export class Rerun {
  readonly playback: Playback;
  readonly timeline: Timeline;
  readonly checkpoints: Checkpoints;
  closed = false;
  readonly #batches = new Batches();

  /**
   * Plays a checked replay through once, in slices, to prove its claims and learn its timeline.
   * It throws if they are false, and closes when `signal` aborts.
   */
  static async open(
    replay: Replay,
    signal: AbortSignal,
    { seekable = false, onProgress }: Opening = {},
  ): Promise<Rerun> {
    const rerun = new Rerun(await openUnstarted(replay, { revision: replay.revision }), replay);
    // After the screen's own clean-ups, which may still read the game.
    signal.addEventListener("abort", () => queueMicrotask(() => rerun.close()));
    if (signal.aborted) rerun.close();
    try {
      await inSlices(rerun.#surveying(seekable), onProgress);
    } catch (error) {
      rerun.close();
      throw error;
    }
    return rerun;
  }

  private constructor(readonly game: Game, readonly replay: Replay) {
    this.playback = new Playback(game, replay);
    this.timeline = new Timeline(replay.steps);
    this.checkpoints = new Checkpoints(this.playback);
  }

  /** Takes the game to a step, which is asked for again as the work goes on. */
  *seeking(wanted: () => number): Work {
    const { game, playback } = this;
    for (let step; (step = wanted()) !== game.steps;) {
      const checkpoint = this.checkpoints.lastUpTo(step);
      const start = checkpoint?.snapshot.steps ?? 0;
      if (game.steps > step || game.steps < start) {
        if (checkpoint) playback.restore(checkpoint);
        else for (const _share of playback.restarting()) yield 0;
        continue;
      }
      this.#batches.play(step - game.steps, (steps) => playback.advance(steps));
      if (game.steps < step) yield (game.steps - start) / (step - start);
    }
  }

  /** Whatever is under way in slices then throws, as a closed game does. */
  close(): void {
    this.closed = true;
    this.game.close();
  }

  *#surveying(seekable: boolean): Work {
    const { game, timeline, playback, replay } = this;
    for (const _share of playback.restarting()) yield 0;
    timeline.add(0, game.score);
    while (!playback.finished) {
      const { steps, intervalMs } = game;
      const firstDelayMs = playback.nextDelayMs;
      const sample = steps + timeline.stepsPerSample;
      while (game.steps < sample && !playback.finished) {
        const workMs = this.#batches.play(sample - game.steps, (steps) => playback.advance(steps));
        if (seekable) this.checkpoints.offer(workMs);
        yield game.steps / replay.steps;
      }
      const spanMs = firstDelayMs + (game.steps - steps - 1) * intervalMs;
      // Of several seats, the leader's.
      timeline.add(timeline.durationMs + spanMs, Math.max(...game.scores));
    }
    if (game.score !== replay.score) throw new FalseScoreError(replay.score, game.score);
    checkClaims(replay, game);
    for (const _share of playback.restarting()) yield 1;
  }
}
