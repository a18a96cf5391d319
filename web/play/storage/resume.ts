import { CoilError } from "../../engine/errors.ts";
import { Playback } from "../../engine/replay/playback.ts";
import { checkClaims } from "../../engine/replay/verify.ts";
import type { Match } from "../match.ts";
import { tell } from "./news.ts";
import type { Unfinished } from "./unfinished.ts";

const SLICE_MS = 12;

/** Brings a match to where an unfinished game stood, paused. Throws if it does not come out the same. */
export async function resumeGame(
  match: Match,
  game: Unfinished,
  onProgress: (done: number) => void,
): Promise<void> {
  const { id, replay } = game;
  if (replay.revision !== match.core.revision) {
    throw new CoilError("replay-false", `replay: its rules are revision ${replay.revision}`);
  }
  await match.resume(game, async () => {
    const playback = new Playback(match.game, replay);
    // A step costs nanoseconds in one game and a millisecond in another, so the count adapts.
    for (let count = 16; !playback.finished;) {
      const startMs = performance.now();
      playback.advance(count);
      if (performance.now() - startMs < SLICE_MS / 2) count *= 2;
      else {
        count = Math.ceil(count * SLICE_MS / (performance.now() - startMs));
        onProgress(match.game.steps / replay.steps);
        await new Promise((resolve) => setTimeout(resolve));
      }
    }
    checkClaims(replay, match.game);
  });
  tell({ taken: { id } });
}
