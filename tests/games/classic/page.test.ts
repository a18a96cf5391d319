import { expect, test } from "vitest";
import { KEYS, useBrowser } from "../../support/browser.ts";
import { greedyInput } from "../../support/players.ts";

const browser = useBrowser();

const head = async (visit) => (await visit.state()).body[0];

test("a game is one click from the home screen, and waits to start", async () => {
  const visit = await browser.open("");
  await visit.click("Play Classic");
  await visit.reaches("ready");
  await visit.wait(500);
  expect(await visit.state()).toMatchObject({ step: 0, score: 13, intervalMs: 100 });

  await visit.press("Enter");
  await visit.wait(550);
  expect(await visit.state()).toMatchObject({ step: 5, phase: "playing" });
});

test("a turn or the heading's key moves at once and restarts the timer; the opposite key does nothing", async () => {
  const visit = await browser.open("#/play/classic?level=1&seed=1");
  await visit.press("Enter");
  await visit.wait(150);
  await visit.press("ArrowRight");
  expect(await head(visit)).toEqual([11, 10]);
  await visit.press("ArrowUp");
  expect(await head(visit)).toEqual([11, 9]);
  await visit.wait(150);
  expect(await head(visit)).toEqual([11, 9]);
  await visit.press("KeyW", "Numpad7", "Numpad9");
  expect((await visit.state()).body.slice(0, 3)).toEqual([[10, 7], [10, 8], [11, 8]]);
});

test("a held key does not repeat", async () => {
  const visit = await browser.open("#/play/classic?seed=1");
  for (let repeat = 0; repeat < 3; repeat++) await visit.page.keyboard.down("ArrowUp");
  expect((await visit.state()).step).toBe(1);
});

test("the counters follow a game played to its end, and one key restarts", async () => {
  const visit = await browser.open("#/play/classic?walls=true&seed=1");
  let state = await visit.state();
  while (state.body.length < 11) {
    await visit.press(KEYS[greedyInput(state)]);
    state = await visit.state();
  }
  const readouts = visit.page.locator(".readouts dd");
  await visit.eventually(() => readouts.allTextContents()).toEqual([
    `${state.score}`,
    "2",
    "0",
    "6",
  ]);

  await visit.wait(2200);
  await visit.sees("You hit the wall");
  await visit.sees("New best");
  await visit.press("KeyR");
  await visit.reaches("ready");
  expect(await visit.state()).toMatchObject({ step: 0, score: 13 });
});
