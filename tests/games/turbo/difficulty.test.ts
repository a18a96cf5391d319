// A quick guard on what scripts/tune/turbo.ts measures in full.

import { expect, test } from "vitest";
import { aimingPlayer, beatTapper, foodsEaten } from "../../../scripts/players/turbo/player.ts";
import { openGame } from "../../../web/engine/mod.ts";

async function clearsOfTen(level, makePlayer) {
  const game = await openGame("turbo", { level });
  const meals = Array.from({ length: 10 }, (_, seed) => {
    game.restart(seed);
    return foodsEaten(game, makePlayer(game));
  });
  return meals.filter((eaten) => eaten === 15).length;
}

test("a simulated player who errs by 25 ms usually clears level 1, and seldom level 10", async () => {
  expect(await clearsOfTen(1, (game) => aimingPlayer(game, 25))).toBeGreaterThanOrEqual(7);
  expect(await clearsOfTen(10, (game) => aimingPlayer(game, 25))).toBeLessThanOrEqual(2);
});

test("one who errs by 50 ms often clears level 1, and one who taps to a beat never", async () => {
  expect(await clearsOfTen(1, (game) => aimingPlayer(game, 50))).toBeGreaterThanOrEqual(4);
  expect(await clearsOfTen(1, (game) => beatTapper(game, 400, true))).toBe(0);
});
