import { expect, test } from "vitest";
import { openGame } from "../../../web/engine/mod.ts";
import { settle } from "../../app/layout/stage.ts";
import { KEYS, useBrowser } from "../../support/browser.ts";
import { openWorld, pathToBeacon, terrainOf } from "./worlds.ts";

const browser = useBrowser();

const SMALL = { viewport: { width: 320, height: 480 } };
const SNAKE_BODY = [0x17, 0xa0, 0x6f];
const BEACON = [0xee, 0x9a, 0x0c];

/** How many of the canvas's pixels have a colour, in all but its top right, where the minimap is. */
function pixelsOf(visit, colour) {
  return visit.page.locator(".board canvas").evaluate((canvas, colour) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    let count = 0;
    for (let place = 0; place < width * height; place++) {
      if (place % width > 0.72 * width && place < 0.25 * width * height) continue;
      count += colour.every((part, index) => data[4 * place + index] === part);
    }
    return count;
  }, colour);
}

test("a rally: the arrow leads to a beacon, and the end shows the whole world", async () => {
  const { game, scene } = await openWorld({ size: 256 }, 1);
  const path = pathToBeacon(terrainOf(scene), game.state());
  const visit = await browser.open("#/play/expanse?size=256&seed=1", SMALL);
  await visit.wait(20);
  expect(await pixelsOf(visit, BEACON)).toBeGreaterThan(60);

  await visit.press("Enter");
  await visit.wait(30);
  for (const input of path) {
    await visit.press(KEYS[input]);
    await visit.wait(60);
    game.step(input);
  }
  // Drawing has made other sectors than this game has, in another order.
  expect(await visit.state()).toEqual({ ...game.state(), phase: "playing" });
  expect(await visit.page.locator(".readouts dd").nth(1).textContent()).toBe("1");
  game.close();

  await visit.press("KeyZ");
  while ((await visit.state()).phase === "playing") await visit.wait(240);
  await visit.sees("Beacons 1");
  await visit.click("Put the result away");
  await settle(visit);
  const close = await pixelsOf(visit, SNAKE_BODY);
  expect(close).toBeGreaterThan(150);
  await visit.wait(1800);
  expect(await pixelsOf(visit, SNAKE_BODY)).toBeLessThan(close / 4);

  await visit.click("Back to the snake (Z)");
  await visit.wait(850);
  expect(await pixelsOf(visit, SNAKE_BODY)).toBeGreaterThan(0.8 * close);
  await visit.press("KeyZ");
  await visit.wait(850);
  expect(await pixelsOf(visit, SNAKE_BODY)).toBeLessThan(close / 4);
});

test("the largest world opens, and shows what the engine alone has", async () => {
  const visit = await browser.open("#/play/expanse?size=16384&terrain=labyrinth&seed=2", SMALL);
  const game = await openGame("expanse", { size: 16_384, terrain: "labyrinth" }, { seed: 2 });
  expect(await visit.state()).toEqual({ ...game.state(), phase: "ready" });
  game.close();
  await visit.wait(20);
  expect(await pixelsOf(visit, SNAKE_BODY)).toBeGreaterThan(40);
});
