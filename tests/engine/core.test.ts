import { expect, test } from "vitest";
import { Slot } from "../../core-as/abi/slot.ts";
import { openStage } from "../support/stage.ts";

test("a reused instance shows no slot of the game before", async () => {
  const snake = await openStage("classic");
  snake.game.close();
  const { core } = await openStage("lander");
  expect(core.wasm).toBe(snake.core.wasm);
  expect([core.slot(Slot.Width), core.slot(Slot.Length)]).toEqual([0, 0]);
});
