import { expect, test } from "vitest";
import { openGame } from "../../../web/engine/mod.ts";
import { arrange, openStage } from "../../support/stage.ts";

test("it starts with six segments, and with no input is lost on step 10", async () => {
  const game = await openGame("rainbow", {}, { seed: 1 });
  expect(game.state()).toMatchObject({
    width: 6000,
    height: 4000,
    body: [4000, 3800, 3600, 3400, 3200, 3000].map((x) => [x, 2000]),
    heading: "right",
    intervalMs: 100,
    items: [{ kind: "food" }],
  });
  game.run("none", Infinity);
  expect(game.state()).toMatchObject({ step: 10, status: "lost", cause: "wall" });
});

test.each([
  [2399, 2000, 1],
  [2400, 2000, 0],
  [2399, 1801, 1],
  [2399, 1800, 0],
  [2200, 2199, 1],
  [2200, 2200, 0],
])("with the head at (2200, 2000), food at (%i, %i) scores %i", async (x, y, score) => {
  const { game, scene } = await openStage("rainbow");
  arrange(scene, { body: [[10, 10]], items: [{ kind: "food", x, y }] });
  game.step();
  const state = game.state();
  expect([state.score, state.body.length]).toEqual([score, 1 + score]);
  if (!score) expect(state.items).toEqual([{ kind: "food", x, y }]);
});
