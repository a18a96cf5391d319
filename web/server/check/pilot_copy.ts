// The pilot plays the same game on every machine, so a copy of its play can be recognised.

import { openGame } from "../../engine/open.ts";
import { inputTexts, type Replay } from "../../engine/replay/format.ts";

/** Three times the most that a simulated player has shared with it: see tests/server/pilot_copy.test.ts. */
export const COPIED_TURNS = 60;

/** Bounds the check. The pilot counts its effort for a step in nodes, so steps bound its time. */
export const MOST_STEPS_COMPARED = 30_000;

/** One symbol for each step. */
function movesOf(replay: Replay): string {
  return inputTexts(replay)[0].replace(/(\d+)(\D)/g, (_run, count, symbol) => symbol.repeat(count));
}

function countTurns(moves: string): number {
  return moves.match(/[urdl]/gi)?.length ?? 0;
}

/**
 * How far a game is the pilot's own from its start. The pilot plays only until they part, or until
 * they share `COPIED_TURNS`. `replay` must be as `verifyReplay` gives it.
 */
export async function sharedOpening(replay: Replay): Promise<{ steps: number; turns: number }> {
  const { mode, options, seed, revision } = replay;
  const moves = movesOf(replay).slice(0, MOST_STEPS_COMPARED);
  const pilot = await openGame(mode, options, { seed, revision, pilot: true });
  try {
    let [steps, turns] = [0, 0];
    while (steps === pilot.steps && turns < COPIED_TURNS) {
      // Growing batches keep the comparing cheap, and waste few of the pilot's steps.
      if (pilot.autopilot(Math.min(4 + (steps >> 3), moves.length - steps)) === 0) break;
      const own = movesOf(pilot.replay());
      while (steps < own.length && own[steps] === moves[steps]) steps++;
      turns = countTurns(moves.slice(0, steps));
    }
    return { steps, turns };
  } finally {
    pilot.close();
  }
}

/** For a game with chance. */
export async function copiesPilot(replay: Replay): Promise<boolean> {
  if (countTurns(movesOf(replay)) < COPIED_TURNS) return false;
  return (await sharedOpening(replay)).turns >= COPIED_TURNS;
}
