// When the guide's cues are shown. The core says when a change is due; this allows for the player.

import { GuideLimit, LanderFigure, LanderProbe } from "../../../core-as/games/lander/abi.ts";
import type { Scene } from "../../engine/binding/scene.ts";

/** Until it has seen better, the guide allows for a slow player: early costs fuel, but late crashes. */
const FIRST_LEAD_STEPS = 40;
/** A change further than this from its cue was the player's own idea, and says nothing of their pace. */
const ANSWER_STEPS = { min: -10, max: 50 };
const ANSWERS_KEPT = 6;
/** A cue is seen coming for this long. */
export const COUNTDOWN_STEPS = GuideLimit.Steps - ANSWER_STEPS.max;

/** All that the guide tells the player to do. */
export interface Cue {
  readonly word: "wait" | "burn" | "hold" | "letGo" | "empty";
  /** While "Burn!" or "Let go" is coming: the share of the countdown that is left. */
  readonly countdown?: number;
}

/** Shows each cue as early as this player's last answers came late. */
export class Cues {
  #latenesses: number[] = [];
  #step = 0;
  #firing = false;
  /** The step at which the present cue appeared, or at which the next will. */
  #cueStep = Infinity;

  /** To be asked in every frame of a flight. */
  next(scene: Scene): Cue {
    const step = scene.step;
    const firing = scene.figure(LanderFigure.Firing) === 1;
    if (scene.figure(LanderFigure.Fuel) === 0) return { word: "empty" };
    // Time runs back with a new flight, and leaps as a replay is searched.
    const leapt = step < this.#step || step > this.#step + ANSWER_STEPS.max;
    if (!leapt && firing !== this.#firing) this.#noteAnswer(step - this.#cueStep);
    const isShown = !leapt && firing === this.#firing && this.#cueStep <= this.#step;
    if (!isShown) {
      const due = scene.probe(LanderProbe.StepsToChange);
      this.#cueStep = due < GuideLimit.Steps ? step + Math.max(0, due - this.#lead()) : Infinity;
    }
    this.#step = step;
    this.#firing = firing;

    if (this.#cueStep <= step) return { word: firing ? "letGo" : "burn" };
    const countdown = (this.#cueStep - step) / COUNTDOWN_STEPS;
    return { word: firing ? "hold" : "wait", countdown: countdown <= 1 ? countdown : undefined };
  }

  #noteAnswer(lateness: number): void {
    if (lateness < ANSWER_STEPS.min || lateness > ANSWER_STEPS.max) return;
    this.#latenesses = [...this.#latenesses, lateness].slice(-ANSWERS_KEPT);
  }

  #lead(): number {
    const count = this.#latenesses.length;
    if (count === 0) return FIRST_LEAD_STEPS;
    return Math.max(0, Math.round(this.#latenesses.reduce((sum, each) => sum + each) / count));
  }
}
