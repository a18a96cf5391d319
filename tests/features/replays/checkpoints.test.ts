import { expect, test, vi } from "vitest";
import { openGame, Playback } from "../../../web/engine/mod.ts";
import { CHECKPOINT_BYTES } from "../../../web/features/replays/checkpoints.ts";
import { Viewing } from "../../../web/features/replays/viewing.ts";
import { rerunOf, setWorkClock } from "./games.ts";

/** The pilot's game, and its hash at the steps given. */
async function piloted(mode, options, steps) {
  const game = await openGame(mode, options, { seed: 1, pilot: true });
  const hashes = steps.map((step) => (game.autopilot(step - game.steps), game.hash));
  expect(game.steps).toBe(steps.at(-1));
  const replay = game.replay();
  game.close();
  return { replay, hashes };
}

test("a step back plays only from the checkpoint before it, and shows the same game", async () => {
  const steps = [1, 700, 2999, 3000];
  const { replay, hashes } = await piloted("sandbox", {}, steps);
  setWorkClock(1);
  const viewing = new Viewing(await rerunOf(replay, { seekable: true }));
  const advance = vi.spyOn(Playback.prototype, "advance");
  for (const place of [3, 2, 0, 1]) {
    advance.mockClear();
    await viewing.seek(steps[place]);
    expect(viewing.game.hash).toBe(hashes[place]);
    expect(advance.mock.calls.reduce((sum, [count]) => sum + count, 0)).toBeLessThan(100);
  }
  advance.mockRestore();
});

test("a large world's checkpoints fill their memory evenly, and never pass it", async () => {
  const { replay } = await piloted("expanse", { size: 4096 }, [800]);
  setWorkClock(10);
  const { checkpoints } = await rerunOf(replay, { seekable: true });
  expect(checkpoints.bytes).toBeGreaterThan(CHECKPOINT_BYTES / 2);
  expect(checkpoints.bytes).toBeLessThanOrEqual(CHECKPOINT_BYTES);
  expect(checkpoints.lastUpTo(800).snapshot.steps).toBeGreaterThan(600);
});

test("a ghost's replay keeps none", async () => {
  const { replay } = await piloted("sandbox", {}, [3000]);
  setWorkClock(1);
  expect((await rerunOf(replay)).checkpoints.bytes).toBe(0);
});
