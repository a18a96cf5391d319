import { Input } from "../../abi/input";
import { Game } from "../../kernel/game";
import { Pilot } from "../../pilot/pilot";
import { LanderLimit, Parts } from "./abi";
import { Craft, FUEL_BURNT, GRAVITY, THRUST } from "./craft";
import { Lander, SOFTNESS_POINTS } from "./lander";

/** Thrust at the start, one lone step of it somewhere, and the rest at the very end. */
@final
class Descent {
  steps: i32 = 0;
  private earlyThrusts: i32 = 0;
  private loneThrust: i32 = 0;
  private lateThrusts: i32 = 0;

  /** `lead` is how many steps sooner the thrusts come, in all, than if they came last. */
  arrange(steps: i32, thrusts: i32, lead: i32): void {
    const coasting = max(steps - thrusts, 1);
    this.steps = steps;
    this.earlyThrusts = min(lead / coasting, thrusts);
    this.lateThrusts = thrusts - this.earlyThrusts - 1;
    this.loneThrust = steps - this.lateThrusts - 1 - (lead % coasting);
  }

  thrustsAt(step: i32): bool {
    return (
      step < this.earlyThrusts || step == this.loneThrust || step >= this.steps - this.lateThrusts
    );
  }
}

/**
 * Lands with the best score. A landing's speed and fuel depend only on its numbers of steps and of
 * thrusts, and when the thrusts come decides only the height. So it tries every such pair of numbers.
 */
@final
class LanderPilot extends Pilot {
  private best: Descent = new Descent();
  private candidate: Descent = new Descent();
  private readonly trial: Craft = new Craft();
  private step: i32 = 0;

  constructor(private readonly craft: Craft) {
    super();
  }

  protected reset(): void {
    const craft = this.craft;
    const mostThrusts = (craft.fuel + FUEL_BURNT - 1) / FUEL_BURNT;
    let bestMerit = i32.MIN_VALUE;
    this.step = 0;
    // If no landing is left, the craft brakes all the way down.
    this.best.arrange(0, 0, 0);
    for (let thrusts = 0; thrusts <= mostThrusts; thrusts++) {
      for (let speed = -1; speed > -LanderLimit.CrashSpeed; speed--) {
        const fuel = max(0, craft.fuel - FUEL_BURNT * thrusts);
        const merit = fuel / Parts.Fuel + (SOFTNESS_POINTS / Parts.Speed) * speed;
        if (merit <= bestMerit || !this.findDescent(thrusts, speed)) continue;
        bestMerit = merit;
        const beaten = this.best;
        this.best = this.candidate;
        this.candidate = beaten;
      }
    }
  }

  protected choose(): Input {
    return this.inputAt(this.step++);
  }

  protected foreseeAfter(choice: Input): void {
    for (let step = this.step; step < this.best.steps && this.foresee(this.inputAt(step)); step++);
  }

  private inputAt(step: i32): Input {
    return this.best.thrustsAt(step) ? Input.Thrust : Input.None;
  }

  /** Makes `candidate` a descent with this many thrusts that meets the ground at this speed, if one does. */
  private findDescent(thrusts: i32, speed: i32): bool {
    const craft = this.craft;
    const speedLost = craft.speed + THRUST * thrusts - speed;
    const steps = speedLost / GRAVITY;
    if (speedLost % GRAVITY != 0 || steps < max(thrusts, 1)) return false;

    const fall = (GRAVITY * steps * (steps + 1) - THRUST * thrusts * (thrusts + 1)) / 2;
    const lowestEnd = craft.height + steps * craft.speed - fall;
    // Each step of lead ends the descent `THRUST` higher. The last step must begin above the ground.
    const lead = max(0, (speed - lowestEnd + THRUST) / THRUST);
    if (lowestEnd + THRUST * lead > 0 || lead > thrusts * (steps - thrusts)) return false;
    this.candidate.arrange(steps, thrusts, lead);
    return this.touchesDownOnTime();
  }

  private touchesDownOnTime(): bool {
    const trial = this.trial;
    trial.reset(this.craft.height, this.craft.speed, this.craft.fuel);
    let step = 0;
    while (!trial.grounded) trial.step(this.candidate.thrustsAt(step++));
    return step == this.candidate.steps;
  }
}

export function landerPilot(opened: Game): Pilot {
  const game = <Lander>opened;
  return new LanderPilot(game.craft);
}
