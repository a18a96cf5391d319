import { choiceSetting } from "../setting.ts";

export const GHOST_CHOICES = ["best", "pilot", "none"] as const;

/** Whose ghost runs beside the player in a race against the clock. */
export const ghostChoice = choiceSetting("ghost", GHOST_CHOICES);
