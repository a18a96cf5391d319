import { expect, test } from "vitest";
import { KEYS, PHONE, useBrowser } from "../../support/browser.ts";
import { SMALL } from "../../support/device.ts";
import { greedyInput } from "../../support/players.ts";
import { hearsSound, spy, take } from "./spies.ts";

const browser = useBrowser();

const CLASSIC = "#/play/classic?level=1&walls=true&seed=1";
const [C5, A5, C6] = [523.25, 880, 1046.5];

async function openSpied(hash, settings) {
  const visit = await browser.open(hash, { ...SMALL, init: spy, ...settings });
  await visit.press("KeyQ");
  await hearsSound(visit);
  // Effects start as of the last frame, so there must have been one.
  await visit.wait(20);
  // So far it is the volume's, and would pass for a hum's.
  await visit.page.evaluate(() => seen.lastTarget = 0);
  return visit;
}

/** Eats one food with no time passing, and then waits out the limits on sounds. */
async function eat(visit) {
  let state = await visit.state();
  for (const { length } = state.body; state.body.length === length; state = await visit.state()) {
    await visit.press(KEYS[greedyInput(state)]);
  }
  await visit.page.clock.fastForward(80);
  await visit.page.clock.fastForward(80);
}

/** Steps early into a wall, and returns whether the board then shakes. */
async function crashShakes(visit) {
  const { heading } = await visit.state();
  while ((await visit.state()).phase !== "over") await visit.press(KEYS[heading]);
  await visit.wait(33);
  return visit.page.locator("canvas").evaluate(({ style }) => style.transform !== "");
}

test("the audio context waits ready for a gesture, and the first key starts it", async () => {
  // Playwright's own questions count as gestures, so this asks through the protocol.
  const { page, url } = await browser.open(undefined, { ...SMALL, init: spy, realTime: true });
  const cdp = await page.context().newCDPSession(page);
  const ask = async (expression) =>
    (await cdp.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
  const poll = (expression) => expect.poll(() => ask(expression), { timeout: 60_000 });
  await page.goto(url + CLASSIC);
  await poll("!!document.querySelector('.sound-note')").toBe(true);
  await poll("seen.contexts.map(({ state }) => state)").toEqual(["suspended"]);
  await page.keyboard.press("Enter");
  await poll("seen.contexts.map(({ state }) => state)").toEqual(["running"]);
});

test("the first key starts the sound, also where the browser keeps no record of gestures", async () => {
  const visit = await browser.open(undefined, { ...SMALL, init: spy });
  await visit.page.addInitScript(() => delete Navigator.prototype.userActivation);
  await visit.page.goto(visit.url + CLASSIC);
  await expect.poll(async () => (await visit.state())?.phase, { timeout: 60_000 }).toBe("ready");
  await visit.press("Enter");
  await hearsSound(visit);
});

test("a meal sounds and shows its points, a countdown ticks, and M mutes for good", async () => {
  const visit = await openSpied(CLASSIC);
  await eat(visit);
  expect(await take(visit, "tones")).toContain(C5);
  expect(await take(visit, "words")).toContain("+1");

  await visit.press("KeyP", "KeyP");
  for (let beat = 0; beat < 10; beat++) await visit.page.clock.fastForward(100);
  expect(await take(visit, "tones")).toEqual([C5, C5, C5, C6]);

  await visit.press("KeyM");
  await visit.sees("Sound off");
  await eat(visit);
  expect(await take(visit, "tones")).toEqual([]);

  await visit.page.goto("about:blank");
  await visit.go("#/settings");
  await visit.sees(visit.page.getByRole("switch", { name: "Sound effects", checked: false }));
  expect(await visit.page.getByRole("switch", { name: "Vibration" }).count()).toBe(0);
  await visit.page.getByRole("slider", { name: "Volume" }).fill("0.5");
  await hearsSound(visit);
  expect(await visit.page.evaluate(() => seen.lastTarget)).toBe(0.25);
});

test("a crash shakes the board, and the next round says when it passes that score", async () => {
  const visit = await openSpied(CLASSIC);
  await visit.wait(200);
  expect(await crashShakes(visit)).toBe(true);
  await visit.sees("New best");
  await visit.press("KeyR");
  await visit.eventually(() => visit.page.locator(".lobby tbody tr").count()).toBe(1);
  await visit.wait(1100);
  expect(await take(visit, "words")).toEqual([]);
  await eat(visit);
  expect(await take(visit, "words")).toContain("New best");
});

test("under reduced motion nothing shakes; a phone vibrates until that is switched off", async () => {
  const visit = await openSpied(CLASSIC, { ...PHONE, ...SMALL, reducedMotion: "reduce" });
  await visit.wait(200);
  await eat(visit);
  await visit.wait(200);
  expect(await crashShakes(visit)).toBe(false);
  expect(await take(visit, "buzzes")).toEqual([[10], [90]]);

  await visit.click("Settings");
  await (await visit.sees(visit.page.getByRole("switch", { name: "Vibration" }))).click();
  await visit.click("Close");
  await visit.click("Restart");
  await visit.reaches("ready");
  await eat(visit);
  expect(await take(visit, "buzzes")).toEqual([]);
});

test("Lander's engine rumbles until a pause or leaving, and its empty tank beeps once a press", async () => {
  const visit = await openSpied("#/play/lander");
  const { page } = visit;
  const fly = async (ms) => {
    for (let left = ms; left > 0; left -= 100) await page.clock.fastForward(100);
  };
  const rumbles = () => page.evaluate(() => seen.noises > 0 && seen.lastTarget > 0);
  const beeps = async () => (await take(visit, "tones")).filter((hz) => hz === A5).length;

  await page.keyboard.down("Space");
  await fly(100);
  expect(await rumbles()).toBe(true);
  await visit.press("KeyP");
  expect(await page.evaluate(() => seen.noises)).toBe(0);
  await visit.press("KeyP");
  await page.keyboard.down("Space");
  while ((await visit.state()).fuel > 0) await fly(500);
  await fly(100);
  expect([await rumbles(), await beeps()]).toEqual([false, 1]);

  for (let press = 0; press < 2; press++) {
    await page.keyboard.up("Space");
    await fly(100);
    await page.keyboard.down("Space");
    await fly(500);
    expect(await beeps()).toBe(1);
  }

  await page.keyboard.up("Space");
  await page.locator("header a").click();
  await visit.click("Leave");
  await visit.sees("My scores");
  await page.clock.fastForward(2000);
  await visit.eventually(() => page.evaluate(() => [seen.noises, seen.contexts[0].state]))
    .toEqual([0, "suspended"]);
});

test("a replay sounds and shows its meals as it plays, but not those that a seek passes", async () => {
  const visit = await openSpied(CLASSIC);
  await eat(visit);
  await crashShakes(visit);
  await visit.press("KeyR");
  await visit.eventually(() => visit.page.locator(".lobby tbody tr").count()).toBe(1);
  await visit.page.locator(".lobby a[href^='#/replay']").dispatchEvent("click");
  await visit.sees(visit.page.locator(".viewer"));
  await visit.press("Escape", "Home");
  await Promise.all([take(visit, "tones"), take(visit, "words")]);

  await visit.press("End");
  await visit.reaches("over");
  await visit.wait(50);
  expect([await take(visit, "tones"), await take(visit, "words")]).toEqual([[], []]);

  await visit.wait(1000);
  await visit.press("Space");
  await visit.wait(500);
  expect(await take(visit, "tones")).not.toEqual([]);
  expect(await take(visit, "words")).toContain("+1");
});

test("Arena's boost hisses while it is held", async () => {
  const visit = await openSpied("#/play/arena?seed=1");
  const { page } = visit;
  const hisses = () => page.evaluate(() => seen.noises > 0 && seen.lastTarget > 0);
  await visit.press("Enter");
  // Only a snake that has grown can boost.
  let state;
  while ((state = await visit.state()).body.length < 9) {
    const [[headX, headY]] = state.body;
    const centre = state.view.length >> 1;
    const items = state.view.flatMap((row, y) =>
      [...row.matchAll(/\*/g)].map(({ index }) => ({
        x: headX + index - centre,
        y: headY + y - centre,
      }))
    );
    expect(state.phase).toBe("playing");
    await visit.press(KEYS[greedyInput({ ...state, items })]);
    await page.clock.fastForward(state.intervalMs);
  }
  expect(await hisses()).toBe(false);
  await page.keyboard.down("Space");
  await page.clock.fastForward(state.intervalMs);
  expect(await hisses()).toBe(true);
  await page.keyboard.up("Space");
  await page.clock.fastForward(state.intervalMs);
  expect(await hisses()).toBe(false);
});
