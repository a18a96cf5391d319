import { expect, test } from "vitest";
import { PHONE, useBrowser } from "../../support/browser.ts";
import { crash, wallsAt } from "../../support/device.ts";

const browser = useBrowser();

const withSettings = (settings) =>
  Object.entries(settings).map(([name, value]) =>
    `localStorage.setItem("coil.1.${name}", '${JSON.stringify(value)}');`
  ).join("");

async function centreOf(visit, name) {
  const { x, y, width, height } =
    await (await visit.sees(visit.page.getByRole("button", { name, exact: true }))).boundingBox();
  return [x + width / 2, y + height / 2];
}

test("the pad steers by taps and slides, and never covers the board", async () => {
  const visit = await browser.open("#/play/classic?seed=1", {
    ...PHONE,
    init: withSettings({ "touch": "pad", "turn-boards": false }),
  });
  await visit.swipe(await centreOf(visit, "Up"), await centreOf(visit, "Right"));
  expect((await visit.state()).body.slice(0, 2)).toEqual([[12, 9], [11, 9]]);

  for (const viewport of [{ width: 320, height: 568 }, { width: 844, height: 390 }]) {
    await visit.page.setViewportSize(viewport);
    await visit.eventually(async () => {
      const [board, pad] = await Promise.all(
        [".board", ".touch-pad"].map((part) => visit.page.locator(part).boundingBox()),
      );
      return pad.y >= board.y + board.height || pad.x >= board.x + board.width;
    }).toBe(true);
  }
});

test.each([false, true])(
  "a small phone on its side has room for board and pad before the start (left-handed: %s)",
  async (leftHanded) => {
    const visit = await browser.open("#/play/orbs", {
      ...PHONE,
      viewport: { width: 568, height: 320 },
      reducedMotion: "reduce",
      init: withSettings({ "touch": "pad", "left-handed": leftHanded }),
    });
    const pad = await (await visit.sees(visit.page.locator(".touch-pad"))).boundingBox();
    await visit.eventually(() => visit.page.locator(".board").boundingBox())
      .toSatisfy(({ y, width, height }) => width > 140 && y + height <= pad.y);
    const [left, down, up] = [
      await centreOf(visit, "Left"),
      await centreOf(visit, "Down"),
      await centreOf(visit, "Up"),
    ];
    expect(Math.min(down[0] - left[0], down[1] - up[1])).toBeGreaterThanOrEqual(44);
  },
);

test.each([false, true])(
  "on a small phone's side, the result takes the pad's place (left-handed: %s)",
  async (leftHanded) => {
    const visit = await browser.open(wallsAt(9), {
      ...PHONE,
      viewport: { width: 568, height: 320 },
      init: withSettings({ "touch": "pad", "left-handed": leftHanded }),
    });
    const pad = await visit.sees(visit.page.locator(".touch-pad"));
    await crash(visit);
    const result = await (await visit.sees(visit.page.locator(".result"))).boundingBox();
    const tools = await visit.page.locator(".toolbar").boundingBox();
    expect(await pad.isVisible()).toBe(false);
    expect(result.width).toBeGreaterThanOrEqual(276);
    expect(result.x + result.width <= tools.x || tools.x + tools.width <= result.x).toBe(true);
  },
);

test("two buttons turn left and right, on the side of the hand that plays", async () => {
  const init = withSettings({ "touch": "turns", "left-handed": true });
  const visit = await browser.open("#/play/classic?seed=1", { ...PHONE, init });
  const [left, right] = [await centreOf(visit, "Turn left"), await centreOf(visit, "Turn right")];
  const headings = [];
  for (const button of [right, right, left]) {
    await visit.swipe(button);
    headings.push((await visit.state()).heading);
  }
  expect(headings).toEqual(["up", "right", "up"]);

  const [pause, restart] = [await centreOf(visit, "Pause"), await centreOf(visit, "Restart")];
  expect(Math.max(left[0], pause[0], restart[0])).toBeLessThan(PHONE.viewport.width / 2);
  expect(Math.min(pause[1], restart[1])).toBeGreaterThan(0.8 * PHONE.viewport.height);
});

test("a cancelled touch releases thrust", async () => {
  const visit = await browser.open("#/play/lander", PHONE);
  await visit.touch("Start", [200, 500]);
  await visit.wait(100);
  await visit.touch("Cancel");
  const { fuel } = await visit.state();
  await visit.wait(100);
  expect(fuel).toBeLessThan(700);
  expect((await visit.state()).fuel).toBe(fuel);
});

test("a game allows no zoom, selection or long-press menu, and keeps the screen awake", async () => {
  const init = () => {
    globalThis.awake = 0;
    navigator.wakeLock.request = () => (awake++, Promise.resolve({ release: () => awake-- }));
    addEventListener("contextmenu", (event) => globalThis.menuStopped = event.defaultPrevented);
  };
  const visit = await browser.open("#/play/classic?seed=1", { ...PHONE, init });
  await visit.click("Start");
  await visit.eventually(() => visit.page.evaluate(() => awake)).toBe(1);
  await visit.page.touchscreen.tap(60, 30);
  await visit.page.touchscreen.tap(60, 30);
  await visit.page.getByText("Bombs").dblclick({ force: true });
  await visit.page.mouse.click(200, 200, { button: "right" });
  expect(
    await visit.page.evaluate(() => [visualViewport.scale, String(getSelection()), menuStopped]),
  ).toEqual([1, "", true]);
  await visit.click("Pause");
  await visit.eventually(() => visit.page.evaluate(() => awake)).toBe(0);
});

test("full screen is a switch in the settings", async () => {
  const visit = await browser.open("#/settings");
  await (await visit.sees(visit.page.getByRole("switch", { name: "Full screen" }))).click();
  await visit.eventually(() => visit.page.evaluate(() => !!document.fullscreenElement)).toBe(true);
});

test("the play screen keeps clear of a notch and a home bar", async () => {
  const visit = await browser.open("#/play/lander", PHONE);
  const cdp = await visit.page.context().newCDPSession(visit.page);
  await cdp.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 59, bottom: 34 } });
  const boxOf = (name) => visit.page.getByLabel(name, { exact: true }).boundingBox();
  await visit.eventually(async () => (await boxOf("All games")).y).toBeGreaterThanOrEqual(59);
  const { y, height } = await boxOf("Restart");
  expect(y + height).toBeLessThanOrEqual(PHONE.viewport.height - 34);
});
