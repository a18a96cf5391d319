import { EventKind } from "../../../core-as/abi/event.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import type { Frame } from "../painter.ts";

const MAX_BULGES = 8;

/** Remembers the steps of the last few meals, so that they can be seen travelling down the body. */
export class Meals {
  #steps: number[] = [];
  #round = -1;
  #eventsSeen = 0;

  constructor(private readonly scene: Scene) {}

  stepsAt({ round, calm }: Frame): readonly number[] {
    const { scene } = this;
    if (round !== this.#round || calm) this.#steps = [];
    else {
      // Several steps may have passed, so the meal is as many steps back as it is cells away.
      for (const { kind, x, y } of scene.eventsSince(this.#eventsSeen)) {
        if (kind !== EventKind.Ate) continue;
        const stepsAgo = Math.abs(scene.headX - x) + Math.abs(scene.headY - y);
        this.#steps = [...this.#steps, scene.step - stepsAgo].slice(-MAX_BULGES);
      }
    }
    this.#round = round;
    this.#eventsSeen = scene.eventCount;
    return this.#steps;
  }
}
