import { EventKind } from "../../../core-as/abi/event.ts";
import type { Position } from "../../draw/geometry.ts";
import type { Scene } from "../../engine/binding/scene.ts";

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

  constructor(private readonly scene: Scene) {
    this.#eventsSeen = scene.eventCount;
  }

  update(): void {
    const { scene } = this;
    const events = scene.eventsSince(this.#eventsSeen);
    this.beacons.push(...events.filter(({ kind }) => kind === EventKind.Goal));
    this.#eventsSeen = scene.eventCount;
    if (scene.step < this.#nextStep) return;
    if (scene.step > this.#nextStep + JUMP_STEPS) this.points = [];
    this.#nextStep = scene.step + this.#spacingSteps;
    if (this.points.push({ x: scene.headX, y: scene.headY }) < MAX_POINTS) {
      return;
    }
    this.points = this.points.filter((_, index) => index % 2 === 0);
    this.#spacingSteps *= 2;
  }
}
