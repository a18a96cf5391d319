import { choiceSetting, setting } from "./setting.ts";

export const TOUCH_SCHEMES = ["swipe", "pad", "turns"] as const;
export const touchScheme = choiceSetting("touch", TOUCH_SCHEMES);

export const leftHanded = setting("left-handed", false);

/** Games played below full speed are practice, and are not ranked. */
export const SPEEDS = [1, 0.75, 0.5, 0.25] as const;
export const speed = choiceSetting("speed", SPEEDS);
