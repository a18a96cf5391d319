// Run by .ci/check_package.sh, under Node and Deno, where the package is installed.

import assert from "node:assert/strict";
import { MODES, openGame, verifyReplay } from "coil-arcade";

const classic = await openGame("classic", { level: 9 }, { seed: 1 });
classic.step("up");
assert.deepEqual(classic.state().body[0], [11, 9]);

for (const mode of MODES) {
  const game = await openGame(mode, {}, { pilot: true });
  game.run("none", 5);
  assert.equal(game.autopilot(5), 5);
  assert.equal((await verifyReplay(game.replay())).hash, game.hash);
}
