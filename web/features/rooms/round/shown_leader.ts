import { batch, signal } from "@preact/signals";
import type { Scene } from "../../../engine/binding/scene.ts";
import type { Game } from "../../../engine/game.ts";
import { SLICE_MS, type Work } from "../../../engine/slices.ts";
import type { Live, Phase } from "../../../ui/game/live.ts";
import type { LeaderInputs, ShownTry } from "./leader_inputs.ts";

/** Inputs come in bursts, so the picture keeps about this much in hand. With more, it plays faster. */
const IN_HAND_MS = 400;
/** With more than this in hand, it skips ahead. */
const MOST_IN_HAND_MS = 2000;

/** The game of whoever leads a race, a moment behind them. */
export class ShownLeader implements Live {
  readonly scene: Scene;
  readonly playedBy = "person";
  readonly phase = signal<Phase>("playing");
  readonly changes = signal(0);
  readonly round = signal(1);
  readonly progress = signal<number | undefined>(undefined);
  readonly player = signal<number | undefined>(undefined);
  glide = 1;
  #shown: ShownTry | undefined;
  #jump: Work | undefined;
  #nowMs = 0;

  /** The game must stand at its start. */
  constructor(readonly game: Game, private readonly feed: LeaderInputs) {
    this.scene = game.sceneOf(0);
  }

  advanceTo(nowMs: number): void {
    const passedMs = Math.min(nowMs - this.#nowMs, IN_HAND_MS);
    this.#nowMs = nowMs;
    if (this.feed.shown !== this.#shown || (!this.#jump && this.#inHandMs > MOST_IN_HAND_MS)) {
      this.#jump = this.#jumping();
    }
    if (this.#jump) return this.#workOnJump(this.#jump);
    const { game } = this;
    const steps = game.steps;
    const speed = Math.max(0.8, Math.sqrt(this.#inHandMs / IN_HAND_MS));
    this.glide += speed * passedMs / game.intervalMs;
    for (; this.glide >= 1 && this.#inHandMs > 0; this.glide--) this.#step();
    this.glide = Math.min(1, this.glide);
    if (game.steps !== steps) this.changes.value++;
  }

  get #inHandMs(): number {
    const { steps, intervalMs, status } = this.game;
    return status === "running" ? ((this.#shown?.inputs.length ?? 0) - steps) * intervalMs : 0;
  }

  #step(): void {
    this.game.step(this.#shown!.inputs[this.game.steps]);
  }

  *#jumping(): Work {
    if (this.#shown !== this.feed.shown) {
      this.#shown = this.feed.shown;
      yield* this.game.restarting(this.game.seed);
    }
    while (this.#inHandMs > IN_HAND_MS) {
      this.#step();
      yield this.game.steps / this.#shown!.inputs.length;
    }
  }

  #workOnJump(jump: Work): void {
    const deadlineMs = performance.now() + SLICE_MS;
    let piece = jump.next();
    while (!piece.done && performance.now() < deadlineMs) piece = jump.next();
    this.progress.value = piece.done ? undefined : piece.value;
    if (!piece.done) return;
    this.#jump = undefined;
    batch(() => {
      this.player.value = this.#shown?.player;
      this.round.value++;
      this.changes.value++;
    });
  }
}
