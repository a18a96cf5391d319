// Who gets the screen's room, and when.

import { expect, test } from "vitest";
import { PHONE, useBrowser } from "../../support/browser.ts";
import { crash, wallsAt } from "../../support/device.ts";
import { findFaults } from "./faults.ts";
import { runOut, settle } from "./stage.ts";

const browser = useBrowser();

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const area = (box) => box.width * box.height;

async function boxOf(visit, selector) {
  await settle(visit);
  return visit.page.locator(selector).boundingBox();
}

/** Runs in the page. Setting a canvas's width empties it, and drops every kept picture. */
function countLayouts() {
  const { set } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, "width");
  globalThis.layouts = 0;
  Object.defineProperty(document.querySelector(".board canvas"), "width", {
    set(width) {
      layouts++;
      set.call(this, width);
    },
    get() {
      return Number(this.getAttribute("width"));
    },
  });
}

test.each([
  [320, 568, 2, 0.5],
  [390, 844, 1, 0.65],
  [568, 320, 3, 0.45],
  [844, 390, 1.5, 0.6],
  [1440, 900, 1, 0.8],
])(
  "at %i × %i the board takes the lobby's room at the start, sharp, and is not laid out anew",
  async (width, height, deviceScaleFactor, leastShare) => {
    const settings = { viewport: { width, height }, deviceScaleFactor };
    const visit = await browser.open("#/play/classic?seed=1", settings);
    const { page } = visit;
    const before = await boxOf(visit, ".board canvas");
    await page.evaluate(countLayouts);
    await visit.press("Enter");
    const board = await boxOf(visit, ".board canvas");
    expect(await page.locator(".lobby").isVisible()).toBe(false);
    expect(area(board)).toBeGreaterThan(area(before));
    expect(area(board)).toBeGreaterThan(leastShare * width * height);
    const pixels = await page.locator(".board canvas").evaluate((
      { width, height },
    ) => [width, height]);
    expect(pixels[0]).toBeCloseTo(board.width * deviceScaleFactor, 0);
    expect(Math.max(...pixels) % 20).toBe(0);

    await visit.press("p");
    await settle(visit);
    expect(await page.evaluate(() => layouts)).toBe(0);
    await page.setViewportSize({ width, height: height - 10 });
    await visit.eventually(() => page.evaluate(() => layouts)).toBeGreaterThan(0);
  },
);

test("on a desktop the lobby has the rules, and then a world goes to the edges", async () => {
  const visit = await browser.open("#/play/expanse?size=256", {
    viewport: { width: 1280, height: 820 },
  });
  await visit.sees(visit.page.locator(".lobby .rules li"));
  expect((await boxOf(visit, ".board canvas")).width).toBeGreaterThan(600);
  await visit.press("Enter");
  const { x, y, width, height } = await boxOf(visit, ".board canvas");
  expect([x, width, Math.round(y + height)]).toEqual([0, 1280, 820]);
  const figures = await boxOf(visit, ".readouts");
  expect(figures.x + figures.width / 2).toBeCloseTo(640, 0);
});

test("on a phone the result can be put away and brought back, and leads to options and rules", async () => {
  const visit = await browser.open("#/play/arena?size=64&rivals=3&seed=1", SMALL_PHONE);
  await visit.click("Start");
  await runOut(visit);
  await (await visit.sees(visit.page.getByLabel("Your name"))).fill("Ann");
  const beside = await boxOf(visit, ".board canvas");
  await visit.click("Put the result away");
  expect((await boxOf(visit, ".board canvas")).height).toBeGreaterThan(beside.height + 100);
  await visit.click("Result");
  expect(await (await visit.sees(visit.page.getByLabel("Your name"))).inputValue()).toBe("Ann");

  await visit.click("Options");
  await visit.sees(visit.page.locator(".lobby .options"));
  await visit.click("Rules");
  await visit.sees("How to play Arena");
});

test("a small phone's lobby names the game, and shows Classic's best score", async () => {
  const visit = await browser.open(wallsAt(5), SMALL_PHONE);
  const name = visit.page.locator(".play h1");
  expect(
    await name.evaluate((h1) => [getComputedStyle(h1).opacity, h1.scrollWidth - h1.clientWidth]),
  ).toEqual(["1", 0]);
  await crash(visit);
  await visit.click("Options");
  await visit.sees(visit.page.locator(".lobby tbody tr"));
  const [lobby, row] = [await boxOf(visit, ".lobby"), await boxOf(visit, ".lobby tbody tr")];
  expect(row.y + row.height).toBeLessThanOrEqual(lobby.y + lobby.height);
});

test("the arrow on a paused board resumes it, and a tap beside it does not", async () => {
  const visit = await browser.open("#/play/orbs", SMALL_PHONE);
  await visit.click("Start");
  await visit.click("Pause");
  const { x, y, width, height } = await boxOf(visit, ".veil");
  await visit.page.touchscreen.tap(x + width / 2, y + 20);
  await visit.wait(1000);
  expect((await visit.state()).phase).toBe("paused");
  await visit.page.touchscreen.tap(x + width / 2, y + height / 2);
  await visit.sees(visit.page.locator(".countdown"));
});

test("a daily challenge shows its whole date, and neither it nor a race offers options", async () => {
  const visit = await browser.open(wallsAt(5), { viewport: { width: 640, height: 360 } });
  const options = visit.page.getByRole("button", { name: "Options", exact: true });
  async function optionsAfterRestart() {
    await visit.click("Restart");
    await visit.sees(visit.page.locator("[data-dock=prompt]"));
    return options.count();
  }
  await crash(visit);
  await visit.sees(options);
  await visit.click("Race your best");
  await visit.sees(visit.page.locator(".ghost-chip"));
  expect(await optionsAfterRestart()).toBe(0);

  await visit.go("#/daily/2024-03-01");
  const date = await visit.sees(visit.page.locator(".day-chip time"));
  expect(await date.evaluate((time) => time.scrollWidth - time.clientWidth)).toBe(0);
  expect(await optionsAfterRestart()).toBe(0);
});

test.each([[360, 640], [640, 360], [1280, 800]])(
  "at %i × %i a second tap anywhere on Play again leaves neither the screen nor the new round",
  async (width, height) => {
    const visit = await browser.open(wallsAt(5), { viewport: { width, height } });
    await crash(visit);
    await visit.sees(visit.page.locator(".result .small-actions"));
    const button = await boxOf(visit, ".result .primary");
    await visit.click("Play again");
    await visit.reaches("ready");
    await settle(visit);
    const under = await visit.page.evaluate(
      ({ x, y, width, height }) =>
        [0.05, 0.25, 0.5, 0.75, 0.95].flatMap((share) =>
          document.elementFromPoint(x + share * width, y + height / 2).closest("a, button")
            ?.textContent ?? []
        ),
      button,
    );
    expect(under.filter((name) => !["Start", "Options"].includes(name))).toEqual([]);
  },
);

test("a notice moves the screen down, and covers nothing", async () => {
  const visit = await browser.open("#/play/orbs", { viewport: { width: 640, height: 360 } });
  await visit.page.context().setOffline(true);
  await visit.click("Settings");
  await visit.click("简体中文");
  await visit.press("Escape");
  await visit.sees(visit.page.locator(".notice"));
  await settle(visit);
  expect(await visit.page.evaluate(findFaults, {})).toEqual([]);
});

test.each([
  ["sandbox?width=4&height=4", 667, 375],
  ["rush?seed=3", 1280, 600],
])(
  "the autopilot's result in %s fits %i × %i, with its bar and its score",
  async (game, width, height) => {
    const settings = { viewport: { width, height }, realTime: true };
    const visit = await browser.open(`#/watch/${game}&speed=max`, settings);
    await visit.page.locator(".result .small-actions").waitFor();
    await settle(visit);
    expect(await visit.page.evaluate(findFaults, {})).toEqual([]);
    if (height < 600) return;
    expect((await visit.state()).score).toBeGreaterThan(10_000_000);
    expect((await boxOf(visit, ".pilot-bar")).height).toBeLessThan(70);
  },
);
