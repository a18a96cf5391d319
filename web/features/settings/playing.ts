import { choiceSetting, setting } from "../../ui/setting.ts";

export const TOUCH_SCHEMES = ["swipe", "pad", "turns"] as const;
export const touchScheme = choiceSetting("touch", TOUCH_SCHEMES);

export const leftHanded = setting("left-handed", false);

/** Games played below full speed are practice, and are not ranked. */
export const SPEEDS = [1, 0.75, 0.5, 0.25] as const;
export const speed = choiceSetting("speed", SPEEDS);

/** Whether the play screen shows a timer, with splits against the player's best. */
export const timerShown = setting("timer", false);
