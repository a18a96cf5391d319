// What a frame draws and sounds, seen through the calls that reach the browser.

import { expect, test } from "vitest";
import { BODY_RADIUS } from "../../../web/draw/body.ts";
import { KEYS, useBrowser } from "../../support/browser.ts";
import { SMALL } from "../../support/device.ts";
import { greedyInput, MOVES } from "../../support/players.ts";
import { hearsSound, spy } from "./spies.ts";

const browser = useBrowser();

function record() {
  globalThis.shapes = [];
  globalThis.sounds = 0;
  for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    prototype.start = new Proxy(prototype.start, {
      apply: (...call) => (sounds++, Reflect.apply(...call)),
    });
  }
  for (const { prototype } of [CanvasRenderingContext2D, Path2D]) {
    for (
      const name of ["arc", "ellipse", "lineTo", "rect", "fillRect"].filter((name) =>
        name in prototype
      )
    ) {
      prototype[name] = new Proxy(prototype[name], {
        apply(draw, self, args) {
          // A path has no colour until it is drawn.
          shapes.push({ name, args, colour: self.fillStyle });
          return Reflect.apply(draw, self, args);
        },
      });
    }
  }
}

async function open() {
  const init = `(${spy})(); (${record})();`;
  const visit = await browser.open("#/play/classic?level=1&walls=true&seed=1", { ...SMALL, init });
  await visit.press("KeyQ");
  await hearsSound(visit);
  await visit.wait(20);
  return visit;
}

async function nextFrame(visit) {
  await visit.page.evaluate(() => shapes.length = 0);
  await visit.wait(16);
  return visit.page.evaluate(() => shapes);
}

/** Returns the cell in which the food lay. */
async function eat(visit) {
  let state = await visit.state();
  while (state.body.length === 9) {
    await visit.press(KEYS[greedyInput(state)]);
    state = await visit.state();
  }
  return state.body[0];
}

test("the eyes look to the side of the nearest food", async () => {
  const visit = await open();
  const pupil = await visit.page.evaluate(() =>
    getComputedStyle(document.documentElement).getPropertyValue("--pupil")
  );
  const sides = [];
  for (const key of ["KeyQ", "ArrowUp", "ArrowRight", "ArrowUp", "ArrowLeft"]) {
    await visit.press(key);
    const { body: [[headX, headY]], items, heading } = await visit.state();
    const [aheadX, aheadY] = MOVES[heading];
    const sideOf = (x, y) => Math.sign(aheadX * (y - headY) - aheadY * (x - headX));
    const distanceOf = ({ x, y }) => Math.hypot(x - headX, y - headY);
    const [food] = items.filter(({ kind }) => kind === "food").sort((a, b) =>
      distanceOf(a) - distanceOf(b)
    );
    const [one, other] = (await nextFrame(visit)).filter(({ colour }) => colour === pupil).slice(-2)
      .map(({ args }) => args);
    expect(sideOf((one[0] + other[0]) / 2, (one[1] + other[1]) / 2)).toBe(sideOf(food.x, food.y));
    sides.push(sideOf(food.x, food.y));
  }
  expect(new Set(sides)).toEqual(new Set([-1, 1]));
});

test("a swallowed food stays where it was eaten, while the body passes over it", async () => {
  const visit = await open();
  const [foodX, foodY] = await eat(visit);
  const bulges = async () =>
    (await nextFrame(visit)).filter(({ name, colour, args: [, , radius] }) =>
      name === "arc" && !colour && radius > BODY_RADIUS
    );
  for (let step = 0; step < 2; step++) {
    await visit.wait(200);
    expect((await bulges()).map(({ args: [x, y] }) => [x, y])).toEqual([[
      expect.closeTo(foodX),
      expect.closeTo(foodY),
    ]]);
  }
});

test("a turn at the last moment sparks and sounds; one with room to spare does neither", async () => {
  async function turnAfter(stepsUp) {
    const visit = await open();
    await visit.wait(200);
    await visit.press(...Array(stepsUp).fill("ArrowUp"), "ArrowRight");
    await visit.wait(50);
    const sounds = await visit.page.evaluate(() => globalThis.sounds);
    return { shapes: (await nextFrame(visit)).length, sounds };
  }
  const [early, last] = [await turnAfter(9), await turnAfter(10)];
  expect(last.shapes).toBeGreaterThan(early.shapes + 4);
  expect(last.sounds).toBeGreaterThan(early.sounds);
});

test("after late frames, the same meal is drawn with fewer pieces", async () => {
  async function shapesOfMeal(frameMs) {
    const visit = await open();
    // Loading has wound the clock in jumps, from which detail must first recover.
    await visit.wait(4500);
    for (let frame = 0; frame < 6; frame++) await visit.page.clock.fastForward(frameMs);
    await eat(visit);
    await visit.wait(50);
    return (await nextFrame(visit)).length;
  }
  expect(await shapesOfMeal(100)).toBeLessThan(await shapesOfMeal(16) - 5);
});
