// The guide flies a copy of the craft ahead. It is no rule, and is free to change.
//
// Braking is too touchy to be timed once: a step's delay lowers the end of a burn by three times the
// speed. So each burn aims to stop a little high, and the next, from a slower fall, can aim closer.

import { GuideLimit, LanderProbe } from "./abi";
import { Craft, FUEL_BURNT, GRAVITY } from "./craft";

/** The shortest rest asked for, so that even a slow player has time to see its end coming. */
const REST_STEPS = 43;
/** In parts. A fall is slowed to this before any rest, so that the first burn is no mere blip. */
const FASTEST_REST_SPEED = 135;
/** A burn may start this many steps late and still land. */
const SLACK_STEPS = 6;
/** For each step of slack, the fuel must allow this many steps of rest later. */
const REST_PER_SLACK_STEP = 8;
/** With fuel for less rest than this, the next burn is the last. */
const LAST_REST_STEPS = 18;
// Heights, in parts, at which a burn stops the fall. From the lowest to the highest, it lands.
const LOWEST_STOP = -800;
const MIDDLE_STOP = -200;
const HIGHEST_STOP = 380;
/** In parts: a safe speed to meet the ground at. */
const LANDING_SPEED = 30;

function fallOf(craft: Craft): i32 {
  return max(0, -craft.speed);
}

/** Where a burn from now would stop the fall, were there no ground and no end to the fuel. */
function stopOf(craft: Craft): i32 {
  return craft.height - (fallOf(craft) * (fallOf(craft) - 1)) / 2;
}

/** How many more steps of rest the fuel can make up for. Each takes two steps of thrust. */
function restAffordable(craft: Craft): i32 {
  return (craft.fuel / FUEL_BURNT + craft.speed + LANDING_SPEED) / 2;
}

function mustBurn(craft: Craft): bool {
  const rest = restAffordable(craft);
  const slack = rest < LAST_REST_STEPS ? 0 : min(SLACK_STEPS, rest / REST_PER_SLACK_STEP);
  const aim = max(MIDDLE_STOP, LOWEST_STOP + 3 * fallOf(craft) * slack);
  return craft.speed < 0 && stopOf(craft) <= aim;
}

function copy(craft: Craft, to: Craft): Craft {
  to.reset(craft.height, craft.speed, craft.fuel);
  return to;
}


@final
export class Guide {
  private readonly burning: Craft = new Craft();
  private readonly resting: Craft = new Craft();

  answer(question: LanderProbe, craft: Craft): i32 {
    if (question == LanderProbe.StepsToChange) {
      return craft.firing ? this.stepsToLetGo(craft) : this.stepsToBurn(craft);
    }
    const trial = copy(craft, this.burning);
    while (trial.speed < 0 && !trial.grounded) trial.step(true);
    if (question == LanderProbe.StopHeight) return trial.height;
    return trial.grounded ? trial.speed : 0;
  }

  private stepsToBurn(craft: Craft): i32 {
    const trial = copy(craft, this.resting);
    let due = <i32>GuideLimit.Steps;
    for (let steps = 0; steps < GuideLimit.Steps && !trial.grounded; steps++) {
      if (steps < due && mustBurn(trial)) due = steps;
      trial.step(false);
    }
    return trial.grounded && trial.safe ? GuideLimit.Steps : due;
  }

  private stepsToLetGo(craft: Craft): i32 {
    const trial = copy(craft, this.burning);
    for (let steps = 0; steps < GuideLimit.Steps && trial.fuel > 0 && !trial.grounded; steps++) {
      if (this.mayLetGo(trial)) return steps;
      trial.step(true);
    }
    return GuideLimit.Steps;
  }

  private mayLetGo(craft: Craft): bool {
    const stop = stopOf(craft);
    // So low, it can drop the rest of the way, and the moment matters least when it hardly moves.
    if (stop <= HIGHEST_STOP) return stop > 0 && craft.speed >= -3;
    const rest = min(REST_STEPS, restAffordable(craft));
    if (rest <= 0 || fallOf(craft) > FASTEST_REST_SPEED) return false;
    const height = craft.height + rest * craft.speed - (GRAVITY * rest * (rest + 1)) / 2;
    this.resting.reset(height, craft.speed - GRAVITY * rest, craft.fuel);
    return !mustBurn(this.resting);
  }
}
