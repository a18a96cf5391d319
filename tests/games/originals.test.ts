// Orbs, Rainbow and Rush, each played to its end with real keys.

import { expect, test } from "vitest";
import { KEYS, useBrowser } from "../support/browser.ts";
import { openStage } from "../support/stage.ts";
import { chooseInput as orbsInput } from "./orbs/player.ts";
import { chooseInput as rainbowInput } from "./rainbow/player.ts";
import { chooseInput as rushInput } from "./rush/player.ts";

const browser = useBrowser();
const SMALL = { viewport: { width: 640, height: 480 } };

test.each([
  ["orbs", orbsInput, "You crossed the edge", (end) => [end.body.length - 1, end.items[0].radius]],
  ["rainbow", rainbowInput, "You left the field", (end) => [end.body.length]],
  ["rush", rushInput, "You hit the wall", (end) => [end.body.length - 1, `${end.intervalMs} ms`]],
])("%s: two meals and then the wall", async (mode, chooseInput, ending, figuresOf) => {
  const visit = await browser.open(`#/play/${mode}?seed=1`, SMALL);
  const { game } = await openStage(mode);
  const fedLength = game.state().body.length + 2;
  await visit.press("Enter");
  while (game.status === "running") {
    const state = game.state();
    const input = state.body.length < fedLength ? chooseInput(state) : state.heading;
    if (input !== state.heading) await visit.press(KEYS[input]);
    await visit.page.clock.fastForward(state.intervalMs);
    game.step(input);
  }

  const end = game.state();
  expect(end.body.length).toBeGreaterThanOrEqual(fedLength);
  await visit.sees(ending);
  expect(await visit.state()).toEqual({ ...end, phase: "over" });
  expect(await visit.page.locator(".readouts dd").allTextContents())
    .toEqual([end.score, ...figuresOf(end)].map(String));
});

/** The seed, of the first many, whose food is nearest in colour to `rgb`, and that food. */
async function bestHidden(rgb) {
  const { game, scene } = await openStage("rainbow");
  const foods = Array.from({ length: 20_000 }, (_, seed) => {
    game.restart(seed);
    const [food] = scene.items();
    const gaps = [16, 8, 0].map((shift) => (food.colour >> shift & 255) - (rgb >> shift & 255));
    return { ...food, seed, distance: Math.hypot(...gaps) };
  });
  return foods.reduce((best, each) => each.distance < best.distance ? each : best);
}

test.each([["light", 0xeaf4fc], ["dark", 0x141b30]])(
  "rainbow: on the %s field, food of the field's own colour has a clear outline",
  async (colorScheme, field) => {
    const food = await bestHidden(field);
    expect(food.distance).toBeLessThan(12);
    const visit = await browser.open(`#/play/rainbow?seed=${food.seed}`, { colorScheme });
    await visit.wait(20);
    // A line of pixels across the food, near its top and so clear of the sparkle in it.
    const greens = await visit.page.locator(".board canvas").evaluate((canvas, { x, y }) => {
      const wallPx = (3 * canvas.height - 2 * canvas.width) / 2;
      const pixel = (units) => wallPx + units * (canvas.width - 2 * wallPx) / 6000;
      const line = [pixel(x), pixel(y + 35), pixel(200) - wallPx, 1];
      return [...canvas.getContext("2d").getImageData(...line).data].filter((_, at) =>
        at % 4 === 1
      );
    }, food);
    const contrasts = greens.map((green) => Math.abs(green - (field >> 8 & 255)));
    expect(Math.max(...contrasts.slice(0, 4))).toBeGreaterThan(150);
    expect(Math.max(...contrasts.slice(-4))).toBeGreaterThan(150);
    expect(Math.min(...contrasts)).toBeLessThan(20);
  },
);
