/** A square of 41 × 41 cells around the head is as many as a screen of a large world shows. */
export const SCREEN_RADIUS = 20;
