// The guide flies a copy of the craft ahead. It is no rule, and is free to change.

import { LanderProbe } from "../abi/lander";
import { Craft } from "./craft";

/** A player answers a cue about this late, so cues come this early. It is also the shortest rest. */
const REACTION_STEPS = 20;
/** A little less for letting go: too soon costs another burst, while too late costs much fuel. */
const LET_GO_STEPS = 15;
/** A burn may aim this far under the ground, in parts of height: it then lands well within the limit. */
const AIM_DEPTH = 300;
/** The cue to burn comes a step early for every so many parts of fuel to spare, up to a limit. */
const SPARE_FUEL_PER_STEP = 81;
const MOST_SPARE_FUEL = 9 * SPARE_FUEL_PER_STEP;
/** A step's delay lowers the end of a burn by this many times the speed. */
const DELAY_COST = 3;


@final
export class Guide {
  private readonly trial: Craft = new Craft();

  answer(question: LanderProbe, craft: Craft): i32 {
    const trial = this.trial;
    trial.reset(craft.height, craft.speed, craft.fuel);
    if (question == LanderProbe.WantsThrust) return <i32>this.wantsThrust(craft.firing);
    this.brake();
    if (question == LanderProbe.StopHeight) return trial.height;
    return trial.grounded ? trial.speed : 0;
  }

  /** Thrust is wanted unless the shortest rest that a player can take would still leave room to brake. */
  private wantsThrust(firing: bool): bool {
    const trial = this.trial;
    if (trial.fuel == 0) return false;
    // Thrust takes one part off the fall for every three of fuel.
    const spareFuel = min(max(0, trial.fuel + 3 * trial.speed), MOST_SPARE_FUEL);
    if (firing) this.fly(true, LET_GO_STEPS);
    if (trial.grounded) return firing;
    this.fly(false, REACTION_STEPS);
    if (trial.grounded) return !trial.safe;

    const fall = max(0, -trial.speed);
    const margin = (DELAY_COST * fall * spareFuel) / SPARE_FUEL_PER_STEP;
    return trial.height - (fall * fall) / 2 < margin - AIM_DEPTH;
  }

  private fly(thrusting: bool, steps: i32): void {
    for (; steps > 0 && !this.trial.grounded; steps--) this.trial.step(thrusting);
  }

  /** Burns until the fall stops or the ground comes. */
  private brake(): void {
    const trial = this.trial;
    while (trial.speed < 0 && !trial.grounded) trial.step(true);
  }
}
