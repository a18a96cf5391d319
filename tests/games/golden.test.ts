import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { inProject } from "../../scripts/build/paths.ts";
import { Game } from "../../web/engine/game.ts";
import { openGame, Playback } from "../../web/engine/mod.ts";
import { openCore } from "../../web/engine/open.ts";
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

test.each(REVISIONS)(
  "the page's own build of %s, revision %i, plays as recorded",
  async (mode, revision) => {
    const binary = readFileSync(inProject(`dist/games/core.vector.${mode}.wasm`));
    for (const replay of goldenReplays(mode, revision)) {
      const game = new Game(
        await openCore(new WebAssembly.Module(binary), replay, revision),
        replay,
        revision,
      );
      game.restart(replay.seed);
      new Playback(game, replay).advance();
      expect(game.replay()).toEqual(replay);
    }
  },
);
