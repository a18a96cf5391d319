import { EventKind } from "../../../../core-as/abi/event.ts";
import { Slot } from "../../../../core-as/abi/slot.ts";
import type { Core } from "../../../engine/core.ts";
import type { Position } from "../../geometry.ts";

const MAX_POINTS = 1024;
const FIRST_SPACING_STEPS = 4;
/** When a replay jumps this far, nobody saw the way, and the line starts afresh. */
const JUMP_STEPS = 100;

/** The way that the player has come, as the frames saw it. A long one is thinned, so it never grows. */
export class Route {
  points: Position[] = [];
  readonly beacons: Position[] = [];
  #spacingSteps = FIRST_SPACING_STEPS;
  #nextStep = 0;
  #eventsSeen: number;

  constructor(private readonly core: Core) {
    this.#eventsSeen = core.slot(Slot.EventCount);
  }

  update(): void {
    const { core } = this;
    const events = core.eventsSince(this.#eventsSeen);
    this.beacons.push(...events.filter(({ kind }) => kind === EventKind.Goal));
    this.#eventsSeen = core.slot(Slot.EventCount);
    if (core.slot(Slot.Step) < this.#nextStep) return;
    if (core.slot(Slot.Step) > this.#nextStep + JUMP_STEPS) this.points = [];
    this.#nextStep = core.slot(Slot.Step) + this.#spacingSteps;
    if (this.points.push({ x: core.slot(Slot.HeadX), y: core.slot(Slot.HeadY) }) < MAX_POINTS) {
      return;
    }
    this.points = this.points.filter((_, index) => index % 2 === 0);
    this.#spacingSteps *= 2;
  }
}
