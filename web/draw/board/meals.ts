import { EventKind } from "../../../core-as/abi/event.ts";
import { Slot } from "../../../core-as/abi/slot.ts";
import type { Core } from "../../engine/core.ts";
import type { Frame } from "../painter.ts";

const MAX_BULGES = 8;

/** Remembers the steps of the last few meals, so that they can be seen travelling down the body. */
export class Meals {
  readonly #core: Core;
  #steps: number[] = [];
  #round = -1;
  #eventsSeen = 0;

  constructor(core: Core) {
    this.#core = core;
  }

  stepsAt({ round, calm }: Frame): readonly number[] {
    const core = this.#core;
    if (round !== this.#round || calm) this.#steps = [];
    else {
      // Several steps may have passed, so the meal is as many steps back as it is cells away.
      for (const { kind, x, y } of core.eventsSince(this.#eventsSeen)) {
        if (kind !== EventKind.Ate) continue;
        const stepsAgo = Math.abs(core.slot(Slot.HeadX) - x) + Math.abs(core.slot(Slot.HeadY) - y);
        this.#steps = [...this.#steps, core.slot(Slot.Step) - stepsAgo].slice(-MAX_BULGES);
      }
    }
    this.#round = round;
    this.#eventsSeen = core.slot(Slot.EventCount);
    return this.#steps;
  }
}
