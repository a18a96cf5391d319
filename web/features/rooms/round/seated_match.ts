import type { Audience } from "../../../draw/painter.ts";
import type { Direction } from "../../../engine/binding/inputs.ts";
import type { Prediction } from "../../../rooms/prediction.ts";
import type { PresentRound } from "./present_round.ts";
import { UnpausableMatch } from "./unpausable_match.ts";

/** One seat of a room's Party, played on the prediction. Keys, fingers and pads take it for any match. */
export class SeatedMatch extends UnpausableMatch {
  readonly audience: Audience;
  readonly #prediction: Prediction;
  readonly #take = () => this.controls.take();

  constructor(prediction: Prediction, present: PresentRound) {
    const { game, scene: { seat }, confirmed } = prediction;
    super(game, present.round.game, seat);
    this.#prediction = prediction;
    this.audience = {
      seats: [seat],
      nameOf: (seat) => present.nameOf(seat),
      get confirmedStep(): number {
        return confirmed.game!.steps;
      },
    };
    this.phase.value = "playing";
    this.round.value = 1;
    confirmed.listeners.add({ onJump: () => this.round.value++ });
  }

  override get glide(): number {
    return this.#prediction.glide;
  }

  override steer(direction: Direction, atMs: number): void {
    this.advanceTo(atMs);
    // A turn pressed while waiting to return would steer a snake that has not been seen yet.
    if (this.scene.length > 0) this.controls.press(direction);
  }

  override advanceTo(nowMs: number): void {
    const { version } = this.scene;
    this.#prediction.advanceTo(nowMs, this.#take);
    if (this.scene.version !== version) this.changes.value++;
  }

  /** Only the host starts another round. */
  override async restart(): Promise<void> {}
}
