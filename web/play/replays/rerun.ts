import { Core } from "../../engine/core.ts";
import { CoilError } from "../../engine/errors.ts";
import { Game } from "../../engine/game.ts";
import { loadModule } from "../../engine/module.ts";
import type { Replay } from "../../engine/replay/format.ts";
import { Playback } from "../../engine/replay/playback.ts";
import { checkClaims } from "../../engine/replay/verify.ts";
import { Course } from "./course.ts";
import { advanceUntil, nextTask, SLICE_MS } from "./slices.ts";

/** The commonest lie, with its figures, so that the page can tell it in any language. */
export class FalseScoreError extends CoilError {
  constructor(readonly claimed: number, readonly played: number) {
    super("replay-false", `replay: it claims score ${claimed}, but playing it gives ${played}`);
  }
}

/** A replay with a game of its own to play it on. The viewer, ghosts and splits all start from one. */
export class Rerun {
  readonly game: Game;
  readonly course: Course;
  playback!: Playback;
  closed = false;

  /**
   * Plays a checked replay through once, in slices, to prove its claims and learn its course.
   * It throws if they are false, and closes when `signal` aborts.
   */
  static async open(
    replay: Replay,
    signal: AbortSignal,
    onProgress?: (fraction: number) => void,
  ): Promise<Rerun> {
    const { mode, options, revision } = replay;
    const core = await Core.open(await loadModule(), { mode, options }, revision);
    const rerun = new Rerun(core, replay);
    // After the screen's own clean-ups, which may still read the game.
    signal.addEventListener("abort", () => queueMicrotask(() => rerun.close()));
    if (signal.aborted) rerun.close();
    try {
      await rerun.#survey(onProgress);
      await rerun.rewind();
    } catch (error) {
      rerun.close();
      throw error;
    }
    return rerun;
  }

  private constructor(readonly core: Core, readonly replay: Replay) {
    this.game = new Game(core);
    this.course = new Course(replay.steps);
  }

  /** `onProgress` is called only while a world takes long to make. */
  async rewind(onProgress: (fraction: number) => void = () => {}): Promise<void> {
    this.playback = new Playback(this.game, this.replay);
    await this.game.restartInSlices(this.replay.seed, onProgress);
  }

  /** Whatever is under way in slices then throws, as a closed game does. */
  close(): void {
    this.closed = true;
    this.game.close();
  }

  async #survey(onProgress?: (fraction: number) => void): Promise<void> {
    await this.rewind();
    const { game, course, playback, replay } = this;
    let deadlineMs = performance.now() + SLICE_MS;
    course.add(0, game.score);
    while (!playback.finished) {
      const { steps, intervalMs } = game;
      const firstDelayMs = playback.nextDelayMs;
      for (let arrived = false; !arrived;) {
        if (performance.now() >= deadlineMs) {
          onProgress?.(game.steps / replay.steps);
          await nextTask();
          deadlineMs = performance.now() + SLICE_MS;
        }
        arrived = advanceUntil(playback, steps + course.stepsPerSample, deadlineMs);
      }
      const spanMs = firstDelayMs + (game.steps - steps - 1) * intervalMs;
      course.add(course.durationMs + spanMs, game.score);
    }
    if (game.score !== replay.score) throw new FalseScoreError(replay.score, game.score);
    checkClaims(replay, game);
  }
}
