import { openGame } from "../../engine/open.ts";
import type { Replay } from "../../engine/replay/format.ts";
import { Playback } from "../../engine/replay/playback.ts";

/** How long a game took, without its pauses. Counting stops at `enoughMs`. */
export async function playedMsOf(replay: Replay, enoughMs: number): Promise<number> {
  const { mode, options, seed, revision } = replay;
  const game = await openGame(mode, options, { seed, revision });
  try {
    const playback = new Playback(game, replay);
    let playedMs = 0;
    for (; playedMs < enoughMs && !playback.finished; playback.advance(1)) {
      // The times of early steps are only declared, and cannot make a step late.
      playedMs += Math.min(playback.nextDelayMs, Math.ceil(game.intervalMs));
    }
    return playedMs;
  } finally {
    game.close();
  }
}
