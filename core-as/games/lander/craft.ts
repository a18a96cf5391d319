import { LanderLimit } from "./abi";

// Each for one step, in the parts of `abi.ts`.
export const GRAVITY = 2;
export const THRUST = 3;
export const FUEL_BURNT = 3;

/** The craft's motion. The parts are such that a step adds the speed to the height as it is. */
@final
export class Craft {
  height: i32 = 0;
  speed: i32 = 0;
  fuel: i32 = 0;
  firing: bool = false;

  get grounded(): bool {
    return this.height == 0;
  }

  get safe(): bool {
    return this.speed > -LanderLimit.CrashSpeed;
  }

  reset(height: i32, speed: i32, fuel: i32): void {
    this.height = height;
    this.speed = speed;
    this.fuel = fuel;
    this.firing = false;
  }

  step(thrusting: bool): void {
    this.speed -= GRAVITY;
    this.firing = thrusting && this.fuel > 0;
    if (this.firing) {
      this.speed += THRUST;
      this.fuel = max(0, this.fuel - FUEL_BURNT);
    }
    this.height = max(0, this.height + this.speed);
  }
}
