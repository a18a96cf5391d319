import { expect, test } from "vitest";
import { openStage } from "../support/stage.ts";

test("a reused instance shows no slot of the game before", async () => {
  const snake = await openStage("classic");
  snake.game.close();
  const { scene } = await openStage("lander");
  expect(scene.wasm).toBe(snake.scene.wasm);
  expect([scene.board.width, scene.length]).toEqual([0, 0]);
});
