import { batch, signal } from "@preact/signals";
import type { Audience } from "../../draw/painter.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import type { Game } from "../../engine/game.ts";
import type { Live, Phase } from "../../ui/game/live.ts";

/** Steps that come sooner than this after the last one shown would never be drawn. */
const FRAME_MS = 12;

/** A copy of a room's game for the board. The room's own may be closed, or be catching up, at any frame. */
export class RoomView implements Live {
  readonly scene: Scene;
  readonly playedBy = "bot";
  readonly phase = signal<Phase>("playing");
  readonly changes = signal(0);
  readonly round = signal(1);
  readonly progress = signal(undefined);
  #shownAtMs = -Infinity;

  constructor(readonly game: Game, readonly audience: Audience) {
    this.scene = game.sceneOf(audience.seats[0]);
  }

  get glide(): number {
    return Math.min(1, (performance.now() - this.#shownAtMs) / this.game.intervalMs);
  }

  show(source: Game): void {
    const isOver = source.status !== "running";
    if (!isOver && performance.now() - this.#shownAtMs < FRAME_MS) return;
    const goesBack = source.steps < this.game.steps;
    this.game.restore(source.save());
    this.#shownAtMs = performance.now();
    batch(() => {
      if (goesBack) this.round.value++;
      this.phase.value = isOver ? "over" : "playing";
      this.changes.value++;
    });
  }

  /** The room moves it. */
  advanceTo(): void {}
}
