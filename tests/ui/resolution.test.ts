import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";

const browser = useBrowser();

const SETTINGS = { viewport: { width: 480, height: 420 }, deviceScaleFactor: 2 };
const GAME = "#/play/sandbox?walls=false&seed=1";

const widthsOf = ({ page }) =>
  page.locator(".board canvas").evaluate((canvas) => ({
    drawn: canvas.width,
    shown: canvas.clientWidth,
  }));

test("late frames take pixels from the board, which keeps its size and plays on", async () => {
  const visit = await browser.open(GAME, SETTINGS);
  await visit.press("Enter");
  await visit.wait(100);
  const sharp = await widthsOf(visit);
  for (let frame = 0; frame < 24; frame++) await visit.page.clock.fastForward(50);
  const lowered = await widthsOf(visit);
  expect(lowered.drawn / sharp.drawn).toBeCloseTo(0.5, 1);
  expect(lowered.shown).toBe(sharp.shown);
  expect((await visit.state()).phase).toBe("playing");
});

test("Smooth halves the pixels each way at once, and Sharp keeps them however late frames come", async () => {
  const visit = await browser.open(GAME, SETTINGS);
  const drawn = async () => (await widthsOf(visit)).drawn;
  const sharp = await drawn();
  await visit.click("Settings");
  await visit.click("Smooth");
  await visit.eventually(async () => await drawn() / sharp).toBeCloseTo(0.5, 1);
  await visit.click("Sharp");
  await visit.press("Escape");
  await visit.click("Start");
  for (let frame = 0; frame < 40; frame++) await visit.page.clock.fastForward(50);
  expect([await drawn(), (await visit.state()).phase]).toEqual([sharp, "playing"]);
});
