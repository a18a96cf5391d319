/** Rank and the top ten change in nearly every step: too fast to read, and dear on a slow phone. */
export const STEPS_PER_UPDATE = 14;
