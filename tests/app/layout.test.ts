import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";

const browser = useBrowser();

const area = (box) => box.width * box.height;
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test.each([[320, 568, 2], [390, 844, 1], [568, 320, 3], [844, 390, 1.5], [1440, 900, 1]])(
  "at %i × %i nothing covers the board, which is the largest thing and sharp",
  async (width, height, deviceScaleFactor) => {
    const settings = { viewport: { width, height }, deviceScaleFactor, reducedMotion: "reduce" };
    const visit = await browser.open("#/play/classic?seed=1", settings);
    const { page } = visit;
    const boxOf = (selector) => page.locator(selector).boundingBox();
    for (const other of [".readouts", ".toolbar", ".lobby", ".prompt"]) {
      expect(overlap(await boxOf(other), await boxOf(".board canvas")), other).toBe(false);
    }
    const [start, lastOption] = [await boxOf(".prompt"), await boxOf(".option:last-child")];
    expect(lastOption.y + lastOption.height).toBeLessThanOrEqual(start.y);

    await visit.press("Enter", "p");
    await visit.sees(page.locator(".play[data-lobby=false][data-phase=paused]"));
    // The board grows into the lobby's room when the browser next lays the page out.
    await page.evaluate(() =>
      new Promise((resolve) => new ResizeObserver(resolve).observe(document.body))
    );
    const board = await boxOf(".board canvas");
    const pixels = await page.locator(".board canvas").evaluate((canvas) => canvas.width);
    expect(board.x + board.width).toBeLessThanOrEqual(width);
    expect(board.y + board.height).toBeLessThanOrEqual(height);
    expect(pixels).toBeCloseTo(board.width * deviceScaleFactor, 0);
    expect(pixels % 20).toBe(0);
    for (const other of [".readouts", ".toolbar", ".prompt"]) {
      expect(area(await boxOf(other)), other).toBeLessThan(area(board));
      expect(overlap(await boxOf(other), board), other).toBe(false);
    }
  },
);

test.each(["sandbox", "expanse"])("at 320 × 568, %s's board clears its options", async (mode) => {
  const settings = { viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };
  const visit = await browser.open(`#/play/${mode}`, settings);
  const boxOf = (selector) => visit.page.locator(selector).boundingBox();
  await visit.eventually(async () => overlap(await boxOf(".lobby"), await boxOf(".board")))
    .toBe(false);
  await visit.press("Enter");
  await visit.eventually(async () => (await boxOf(".board")).width).toBeGreaterThan(300);
});

test("a squarish desktop's board keeps its size beside the options", async () => {
  const settings = { viewport: { width: 1100, height: 950 }, reducedMotion: "reduce" };
  const visit = await browser.open("#/play/sandbox", settings);
  const board = visit.page.locator(".board");
  await visit.eventually(() =>
    board.evaluate(({ style }) => style.getPropertyValue("--clear-scale"))
  )
    .toBe("1");
  expect((await board.boundingBox()).width).toBeGreaterThan(600);
});

test("on a small screen's side, the result leaves the pilot's bar clear", async () => {
  const settings = { viewport: { width: 667, height: 375 }, reducedMotion: "reduce" };
  const visit = await browser.open("#/watch/sandbox?width=4&height=4&speed=max", settings);
  await visit.reaches("over");
  const result = await (await visit.sees(visit.page.locator(".result"))).boundingBox();
  expect(overlap(result, await visit.page.locator(".pilot-bar").boundingBox())).toBe(false);
});

test("on a low desktop, the pilot's bar keeps to one row and its score clears the title", async () => {
  const settings = { viewport: { width: 1280, height: 600 }, realTime: true };
  const { page } = await browser.open("#/watch/rush?seed=3&speed=max", settings);
  const boxOf = (selector) => page.locator(selector).boundingBox();
  await page.locator(".result").waitFor();
  expect(await page.evaluate(() => coil.state().score)).toBeGreaterThan(10_000_000);
  expect(overlap(await boxOf("h1"), await boxOf(".readouts > :first-child"))).toBe(false);
  expect((await boxOf(".pilot-bar")).height).toBeLessThan(70);
});

test("on a desktop, the title and the figures line up with a narrow board", async () => {
  const { page } = await browser.open("#/play/orbs", { viewport: { width: 1440, height: 700 } });
  const [title, figures, board] = await Promise.all(
    [".play > header", ".readouts", ".board canvas"].map((part) =>
      page.locator(part).boundingBox()
    ),
  );
  expect(board.x).toBeGreaterThan(200);
  expect(Math.abs(title.x - board.x)).toBeLessThan(1);
  expect(Math.abs(figures.x + figures.width - board.x - board.width)).toBeLessThan(1);
});
