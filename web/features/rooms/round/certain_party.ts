import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { Audience } from "../../../draw/painter.ts";
import type { Scene } from "../../../engine/binding/scene.ts";
import type { Game } from "../../../engine/game.ts";
import type { PartyListener } from "../../../rooms/confirmed_party.ts";
import type { Live, Phase } from "../../../ui/game/live.ts";
import type { PresentRound } from "./present_round.ts";

/** Steps arrive unevenly. This share of each one's earliness or lateness shows in the picture. */
const UNEVENNESS_SHOWN = 0.25;

/** Party as the server has confirmed it: what a watcher sees, and whence a player's sounds and figures come. */
export class CertainParty implements Live {
  readonly game: Game;
  readonly scene: Scene;
  readonly playedBy = "person";
  readonly phase = signal<Phase>("playing");
  readonly changes = signal(0);
  readonly round = signal(1);
  readonly progress: ReadonlySignal<number | undefined>;
  glide = 1;
  #steppedAtMs = -Infinity;
  readonly close: () => void;

  /** The round must be following the server. */
  constructor(present: PresentRound, readonly audience: Audience) {
    const { game, listeners } = present.party!;
    this.game = game!;
    this.scene = this.game.sceneOf(audience.seats[0] ?? 0);
    this.progress = present.progress;
    const listener: PartyListener = {
      onStep: () => this.#announce(),
      onJump: () => batch(() => (this.round.value++, this.#announce())),
    };
    listeners.add(listener);
    this.close = () => listeners.delete(listener);
  }

  advanceTo(nowMs: number): void {
    this.glide = Math.max(0, Math.min(1, (nowMs - this.#steppedAtMs) / this.scene.intervalMs));
  }

  #announce(): void {
    const { intervalMs, status } = this.scene;
    const nowMs = performance.now();
    const lateMs = nowMs - this.#steppedAtMs - intervalMs;
    this.#steppedAtMs = Math.abs(lateMs) < intervalMs
      ? nowMs - (1 - UNEVENNESS_SHOWN) * lateMs
      : nowMs;
    batch(() => {
      this.changes.value++;
      if (status !== "running") this.phase.value = "over";
    });
  }
}
