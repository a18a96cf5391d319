import { describe, expect, test } from "vitest";
import { openGame, Playback } from "../../web/engine/mod.ts";
import { goldenReplays, REVISIONS } from "./goldens.ts";

describe.each(["vector", "scalar"])("the %s build", (build) => {
  test.each(REVISIONS)("plays %s, revision %i, as recorded", async (mode, revision) => {
    const replays = goldenReplays(mode, revision);
    expect(replays).not.toHaveLength(0);
    for (const replay of replays) {
      const game = await openGame(mode, replay.options, { seed: replay.seed, revision, build });
      new Playback(game, replay).advance();
      expect(game.replay()).toEqual(replay);
      game.close();
    }
  });
});
