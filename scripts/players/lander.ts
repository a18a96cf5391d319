// A simulated player of Lander, who sees only the guide's cue, in 60 frames a second.

import type { Game } from "../../web/engine/game.ts";
import { COUNTDOWN_STEPS, Cues } from "../../web/games/lander/cues.ts";
import type { Dice } from "./random.ts";

const STEP_MS = 10;
const FRAME_MS = 1000 / 60;
/** Each press and release is off by up to this much, either way. */
const JITTER_MS = 40;

export interface LanderPlayer {
  readonly reactionMs: number;
  /** Times each move by the countdown as it looked a reaction ago, instead of waiting for the word. */
  readonly anticipates?: boolean;
}

/** Flies once, and returns whether it landed. New `cues` know nothing of the player. */
export function followGuide(
  game: Game,
  { reactionMs, anticipates }: LanderPlayer,
  dice: Dice,
  cues = new Cues(),
): boolean {
  let thrusts = false;
  let moveAtMs = Infinity;
  let frameAtMs = 0;
  game.restart(1);
  while (game.status === "running") {
    const nowMs = game.steps * STEP_MS;
    if (nowMs >= frameAtMs) {
      frameAtMs += FRAME_MS;
      const { word, countdown = Infinity } = cues.next(game.sceneOf(0));
      const isUrged = word === (thrusts ? "letGo" : "burn") ||
        (anticipates && countdown * COUNTDOWN_STEPS * STEP_MS <= reactionMs);
      if (isUrged && moveAtMs === Infinity) {
        moveAtMs = nowMs + reactionMs + dice.between(-JITTER_MS, JITTER_MS);
      }
    }
    if (nowMs >= moveAtMs) [thrusts, moveAtMs] = [!thrusts, Infinity];
    game.step(thrusts ? "thrust" : "none");
  }
  return game.status === "won";
}
