import { LanderSlot, Parts } from "../../../core-as/abi/lander.ts";
import type { Core } from "../core.ts";

/** Unrounded, in the units of the rules. */
export interface LanderState {
  altitude: number;
  /** Positive upwards. */
  speed: number;
  fuel: number;
}

export function landerState(core: Core): LanderState {
  return {
    altitude: core.own(LanderSlot.Height) / Parts.Height,
    speed: core.own(LanderSlot.Speed) / Parts.Speed,
    fuel: core.own(LanderSlot.Fuel) / Parts.Fuel,
  };
}
