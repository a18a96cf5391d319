import { CoilError } from "../../engine/errors.ts";
import { Playback } from "../../engine/replay/playback.ts";
import { checkClaims } from "../../engine/replay/verify.ts";
import type { Match } from "../match.ts";
import { advanceUntil, nextTask, SLICE_MS } from "../replays/slices.ts";
import { tell } from "./storage_events.ts";
import type { Unfinished } from "./unfinished.ts";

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
    while (!advanceUntil(playback, replay.steps, performance.now() + SLICE_MS)) {
      onProgress(match.game.steps / replay.steps);
      await nextTask();
    }
    checkClaims(replay, match.game);
  });
  tell({ taken: { id } });
}
