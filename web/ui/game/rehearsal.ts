import type { Game } from "../../engine/game.ts";

const STEPS = 8;
/** A larger game takes longer to copy than its first steps would. */
const MOST_BYTES = 8 * 2 ** 20;

/**
 * Plays a game's first steps and takes them back. A browser compiles each function when it is first
 * called, which would make the first step of a page's first round many times dearer than the rest.
 */
export function rehearse(game: Game): void {
  if (game.snapshotBytes > MOST_BYTES) return;
  const start = game.save();
  for (let step = 0; step < STEPS; step++) game.step();
  game.restore(start);
}
