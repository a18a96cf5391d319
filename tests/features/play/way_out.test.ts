import { describe, test } from "vitest";
import { PHONE, useBrowser } from "../../support/browser.ts";

const browser = useBrowser();
const GAME = "#/play/classic?seed=1";

describe("Stay returns to the game's address, and asks no more", () => {
  const hashOf = (visit) => visit.page.evaluate(() => location.hash);

  /** Goes to an address, or by a distance in the history, and waits for the arrival. */
  const travel = (visit, to) =>
    visit.page.evaluate((to) =>
      new Promise((resolve) => {
        addEventListener("popstate", () => resolve(), { once: true });
        if (typeof to === "number") history.go(to);
        else Object.assign(document.createElement("a"), { href: to }).click();
      }), to);

  test.each([
    ["after a link to the screen already shown", ["#/scores", "#/scores", GAME], [-1]],
    ["after going back between equal addresses", ["#/scores", "#/settings", -2, GAME], [-1]],
    ["when a new address has dropped the game's entry", ["#/scores", GAME], [-2, "#/replay"]],
  ])("%s", async (_name, before, after) => {
    const visit = await browser.open("#/settings");
    await visit.sees("My scores");
    for (const to of before) await travel(visit, to);
    await visit.reaches("ready");
    await visit.press("ArrowUp");
    for (const to of after) await travel(visit, to);
    await visit.click("Stay");
    await visit.eventually(() => hashOf(visit)).toBe(GAME);
    await visit.click("Resume");
  });
});

test("a page pinched larger on a menu can be pinched back in a game", async () => {
  const visit = await browser.open("#/settings", PHONE);
  const scale = () => visit.page.evaluate(() => visualViewport.scale);
  async function pinch(...gaps) {
    const fingers = (gap) => [[195, 420 - gap / 2], [195, 420 + gap / 2]];
    await visit.touch("Start", ...fingers(gaps[0]));
    for (const gap of gaps.slice(1)) await visit.touch("Move", ...fingers(gap));
    await visit.touch("End");
  }

  await visit.sees("My scores");
  await pinch(100, 140, 180, 220, 260);
  await visit.eventually(scale).toBeGreaterThan(1.2);
  await visit.go(GAME);
  await visit.eventually(async () => (await pinch(300, 240, 180, 120, 60), scale())).toBe(1);
  await visit.eventually(() =>
    visit.page.locator(".play").evaluate((play) => getComputedStyle(play).touchAction)
  ).toBe("none");
});

test("a file chosen after its screen has been left is let go", async () => {
  const visit = await browser.open("#/scores");
  await visit.sees("Restore");
  const opened = visit.page.waitForEvent("filechooser");
  await visit.click("Restore");
  const input = (await opened).element();
  await visit.go("#/");
  await visit.sees("Nine levels");
  await input.evaluate((each) => each.dispatchEvent(new Event("change")));
  // The visit fails on any uncaught error.
  await visit.sees("Nine levels");
});
