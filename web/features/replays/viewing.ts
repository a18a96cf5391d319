import { batch, computed, signal } from "@preact/signals";
import type { Audience } from "../../draw/painter.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { Clock } from "../../engine/clock.ts";
import type { Game } from "../../engine/game.ts";
import { inputTexts, type Replay } from "../../engine/replay/format.ts";
import { inSlices, SLICE_MS } from "../../engine/slices.ts";
import type { Live, Phase, PlayedBy } from "../../ui/game/live.ts";
import type { Rerun } from "./rerun.ts";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 64];

/** An early step may have come at the same moment as the one before, and the clock divides by delays. */
const MIN_DELAY_MS = 1e-3;

/** The inputs of a seat that leaves in the first step, and never joins. */
const NEVER_TAKEN = /^1?X[^J]*$/;

function emptySeatsOf(replay: Replay): Set<number> {
  return new Set(inputTexts(replay).flatMap((text, seat) => NEVER_TAKEN.test(text) ? seat : []));
}

/** A replay being watched: it plays, pauses, steps and seeks. */
export class Viewing implements Live {
  readonly game: Game;
  readonly audience: Audience;
  /** Those of a room that nobody ever took. */
  readonly emptySeats: ReadonlySet<number>;
  /** The seat from which it is seen. */
  readonly seat = signal(0);
  /** Whether a large board of several seats is shown whole. */
  readonly showsWhole = signal(false);
  readonly phase = signal<Phase>("paused");
  readonly changes = signal(0);
  readonly round = signal(1);
  readonly speed = signal(1);
  /** The step shown, or the one being sought. */
  readonly position = signal(0);
  /** From 0 to 1 while a seek takes more than one slice. */
  readonly progress = signal<number | undefined>(undefined);
  readonly #clock = new Clock({
    delayMs: () => Math.max(MIN_DELAY_MS, this.rerun.playback.nextDelayMs / this.speed.peek()),
    step: () => this.#step(),
  });
  #seeking: Promise<void> | undefined;
  /** False from a pause or a seek until the next step, so that the picture never slides backwards. */
  #gliding = false;
  #clockRuns = false;
  #frameDeadlineMs = 0;
  readonly #scene = computed(() => this.game.sceneOf(this.seat.value));

  constructor(readonly rerun: Rerun, seatNames: readonly (string | undefined)[] = []) {
    const seats = computed(() => [this.seat.value]);
    const { showsWhole } = this;
    this.game = rerun.game;
    this.emptySeats = emptySeatsOf(rerun.replay);
    this.audience = {
      nameOf: (seat) => seatNames[seat],
      get seats(): number[] {
        return seats.value;
      },
      get showsWhole(): boolean {
        return showsWhole.value;
      },
      get followed(): number {
        return seats.value[0];
      },
    };
  }

  get scene(): Scene {
    return this.#scene.value;
  }

  get playedBy(): PlayedBy {
    return this.rerun.replay.player;
  }

  get glide(): number {
    return this.#gliding && this.phase.peek() === "playing" ? this.#clock.fraction : 1;
  }

  /** A room's first step only clears the board of the snakes that nobody plays. */
  get firstStep(): number {
    return Math.min(1, this.emptySeats.size);
  }

  /** At the end, it starts over. */
  play(): void {
    if (this.position.peek() === this.rerun.replay.steps) this.seek(this.firstStep);
    this.#stopClock();
    this.phase.value = "playing";
  }

  pause(): void {
    if (this.phase.peek() === "playing") this.phase.value = "paused";
  }

  toggle(): void {
    if (this.phase.peek() === "playing") this.pause();
    else this.play();
  }

  /** Pauses, and moves by a number of steps either way. */
  stepBy(count: number): Promise<void> {
    this.pause();
    return this.seek(this.position.peek() + count);
  }

  /** Settles once the game stands at the step last asked for. A newer seek takes over from an older. */
  seek(step: number): Promise<void> {
    this.position.value = Math.max(0, Math.min(Math.round(step), this.rerun.replay.steps));
    this.#stopClock();
    return this.#seeking ??= this.#travel();
  }

  advanceTo(nowMs: number): void {
    if (this.phase.peek() !== "playing" || this.#seeking) return;
    const clock = this.#clock;
    const { steps } = this.game;
    this.#frameDeadlineMs = performance.now() + 2 * SLICE_MS;
    // Nobody is steering, so after a stall it simply goes on from where it was.
    if (!this.#clockRuns || !clock.advanceTo(nowMs)) clock.resume(nowMs);
    this.#clockRuns = true;
    // A device too slow for this speed shows it more slowly, and does not try to catch up.
    if (clock.fraction === 1) clock.restartDelay();
    if (this.game.steps !== steps || this.rerun.playback.finished) this.#announce();
  }

  #step(): boolean {
    const { playback } = this.rerun;
    playback.advance(1);
    this.#gliding = true;
    return !playback.finished && performance.now() < this.#frameDeadlineMs;
  }

  #stopClock(): void {
    this.#clock.restartDelay();
    this.#clockRuns = this.#gliding = false;
  }

  async #travel(): Promise<void> {
    const { rerun, game, position } = this;
    const from = game.steps;
    // Seeks asked for in one task become one, and `#seeking` is set before this can clear it.
    await undefined;
    try {
      // A newer seek may come between the work's end and this one's.
      while (position.peek() !== game.steps) {
        await inSlices(rerun.seeking(() => position.peek()), (done) => this.progress.value = done);
      }
    } catch (error) {
      if (rerun.closed) return;
      throw error;
    }
    this.#seeking = undefined;
    batch(() => {
      this.progress.value = undefined;
      // After a jump, painters must forget what they remember of the last few steps.
      if (game.steps !== from + 1) this.round.value++;
      this.#announce();
    });
  }

  #announce(): void {
    batch(() => {
      this.changes.value++;
      this.position.value = this.game.steps;
      if (this.rerun.playback.finished) this.phase.value = "over";
      else if (this.phase.peek() === "over") this.phase.value = "paused";
    });
  }
}
