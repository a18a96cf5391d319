// Ordinary things that a browser, a device or a network does to the page.

import { expect, test } from "vitest";
import { MODES } from "../../web/engine/mod.ts";
import { useBrowser } from "../support/browser.ts";
import { SMALL } from "../support/device.ts";

const browser = useBrowser();

/** As translators do, in each of their ways. It even ignores `translate="no"`. */
function translate(way) {
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
  for (const text of texts) {
    const font = Object.assign(document.createElement("font"), { textContent: `«${text.data}»` });
    if (way === "replaces") text.replaceWith(font);
    else if (way === "rewrites") text.replaceWith(font.textContent);
    else text.before(font), text.remove();
  }
}

test.each(["replaces", "adds, then removes", "rewrites"])(
  "figures and screens go on when a translator %s the text",
  async (way) => {
    const visit = await browser.open("#/play/lander?seed=1");
    const figures = () => visit.page.locator(".readouts dd").allTextContents();
    await visit.press("Enter");
    for (let times = 0; times < 2; times++) {
      await visit.page.evaluate(translate, way);
      const before = await figures();
      await visit.wait(400);
      const changed = (await figures()).filter((figure, place) => figure !== before[place]);
      expect(changed.length).toBeGreaterThanOrEqual(2);
      for (const figure of changed) expect(figure).not.toMatch(/[«»]/);
    }
    expect(await visit.page.locator("h1").textContent()).toContain("«Lander»");

    await visit.page.goto("about:blank");
    await visit.go("#/settings");
    await visit.sees("Language");
    await visit.page.evaluate(translate, way);
    await visit.click("«简体中文»");
    await visit.eventually(() => visit.page.locator("h1").textContent()).toBe("设置");
  },
);

function noteCanvases() {
  const { getContext } = HTMLCanvasElement.prototype;
  globalThis.canvases = new Set();
  HTMLCanvasElement.prototype.getContext = function (...given) {
    canvases.add(this);
    return getContext.apply(this, given);
  };
}

/** Empties the canvases that are on the page, or those that are not, as a sleeping device does. */
function loseCanvases(onPage) {
  const lost = [...canvases].filter(({ isConnected }) => isConnected === onPage);
  for (const canvas of lost) canvas.getContext("2d").reset();
  for (const canvas of lost) canvas.dispatchEvent(new Event("contextrestored"));
}

test("every game's board and card is whole again once its canvases are restored", async () => {
  const visit = await browser.open(undefined, {
    ...SMALL,
    init: noteCanvases,
    reducedMotion: "reduce",
  });
  const pictures = (selector) =>
    visit.page.locator(selector).evaluateAll((all) => all.map((each) => each.toDataURL()));
  async function expectRestored(selector, name) {
    await visit.page.clock.fastForward(20);
    const before = await pictures(selector);
    for (const onPage of [false, true]) {
      await visit.page.evaluate(loseCanvases, onPage);
      await visit.page.clock.fastForward(20);
      expect(String(await pictures(selector)) === String(before), name).toBe(true);
    }
  }
  // Only the pictures near the screen are drawn.
  await visit.page.setViewportSize({ ...SMALL.viewport, height: 1280 });
  await visit.go("");
  await visit.eventually(() => visit.page.locator(".game-card canvas[width]").count()).toBe(
    MODES.length,
  );
  await expectRestored(".game-card canvas", "cards");
  await visit.page.setViewportSize(SMALL.viewport);
  for (const mode of MODES) {
    await visit.go(`#/play/${mode}?seed=1`);
    await visit.sees(visit.page.locator(`.board-room[data-mode=${mode}]`));
    await expectRestored(".board canvas", mode);
  }
});

test("the mouse reaches every control above the board, in every game and in Watch", async () => {
  const visit = await browser.open();
  const covered = [];
  for (const address of MODES.flatMap((mode) => [`play/${mode}`, `watch/${mode}`])) {
    await visit.go(`#/${address}`);
    const [screen, mode] = address.split("/");
    await visit.sees(
      visit.page.locator(`.shows-${mode}${screen === "watch" ? ".shows-pilot" : ""} .toolbar`),
    );
    for (const [width, height] of [[1024, 768], [1280, 800], [1920, 950]]) {
      await visit.page.setViewportSize({ width, height });
      const missed = await visit.page.evaluate(() => {
        dispatchEvent(new Event("resize"));
        return [...document.querySelectorAll(".play > header a, .toolbar button")].filter(
          (control) => {
            const { x, y, width, height } = control.getBoundingClientRect();
            return [0.2, 0.5, 0.8].some((share) =>
              !control.contains(document.elementFromPoint(x + share * width, y + share * height))
            );
          },
        ).map(({ ariaLabel }) => ariaLabel);
      });
      covered.push(...missed.map((label) => `${label} in ${address} at ${width}`));
    }
  }
  expect(covered).toEqual([]);
});

test("a language that fails to download says so, and the notice can be put away or tried again", async () => {
  const visit = await browser.open("#/play/classic?seed=1");
  const notice = visit.page.locator(".notice");
  await visit.page.context().setOffline(true);
  await visit.click("Settings");
  await visit.click("简体中文");
  await visit.sees("This language could not be downloaded");
  await visit.press("Escape");

  // With no network, trying again must not give up the page that still plays.
  await visit.click("Try again");
  await visit.click("Start");
  await visit.eventually(() => notice.count()).toBe(0);
  await visit.click("Stop");
  await visit.click("Dismiss");
  await visit.eventually(() => notice.count()).toBe(0);

  await visit.click("Settings");
  await visit.click("繁體中文");
  await visit.sees("This language could not be downloaded");
  await visit.press("Escape");
  await visit.page.context().route("**/*.js", (route) => route.abort());
  await visit.page.context().setOffline(false);
  await visit.sees(notice);
  await visit.page.context().unrouteAll();
  await visit.click("Try again");
  await expect.poll(() => visit.page.title().catch(String), { timeout: 60_000 }).toMatch(
    /^\p{Script=Han}/u,
  );
});

test("a screen that fails to download has a way back, and opens once there is a network", async () => {
  const visit = await browser.open("");
  await visit.sees("Nine levels");
  await visit.page.context().setOffline(true);
  await visit.go("#/replay");
  await visit.click("Try again");
  await visit.sees("still cannot be reached");
  await (await visit.sees(visit.page.locator(".problem a"))).click();
  await visit.sees("Nine levels");

  await visit.go("#/replay");
  await visit.sees("did not load");
  await visit.page.context().setOffline(false);
  const reloaded = visit.page.waitForEvent("load");
  await visit.click("Try again");
  await reloaded;
  await visit.sees(visit.page.locator(".masthead"));
});
