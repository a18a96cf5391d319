import type { Game } from "../../engine/game.ts";
import type { Replay } from "../../engine/replay/format.ts";
import { checkClaims, Playback } from "../../engine/replay/playback.ts";
import { Batches, inSlices, type Work } from "../../engine/slices.ts";

const WARM_UP_STEPS = 8;
/** A larger game takes longer to copy than its first steps would. */
const MOST_WARM_UP_BYTES = 8 * 2 ** 20;

/**
 * Plays a game's first steps and takes them back. A browser compiles each function when it is first
 * called, which would make the first step of a page's first round many times dearer than the rest.
 */
function warmUp(game: Game): void {
  if (game.snapshotBytes > MOST_WARM_UP_BYTES) return;
  const start = game.save();
  for (let step = 0; step < WARM_UP_STEPS; step++) game.step();
  game.restore(start);
}

function* playing(playback: Playback): Work {
  const { game, replay } = playback;
  for (const batches = new Batches(); !playback.finished;) {
    batches.play(Infinity, (steps) => playback.advance(steps));
    yield game.steps / replay.steps;
  }
}

interface RoundStart {
  readonly seed: number;
  readonly isFirst: boolean;
  readonly resumed?: Replay;
}

/** Makes the world, and plays a resumed round up to where it stood. Throws if that comes out otherwise. */
export async function prepareRound(
  game: Game,
  { seed, isFirst, resumed }: RoundStart,
  showProgress: (done: number) => void,
): Promise<void> {
  await inSlices(game.restarting(seed), showProgress);
  if (isFirst) warmUp(game);
  if (!resumed) return;
  await inSlices(playing(new Playback(game, resumed)), showProgress);
  checkClaims(resumed, game);
}
