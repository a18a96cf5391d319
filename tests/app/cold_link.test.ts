import { expect, test } from "vitest";
import { MODES } from "../../web/engine/mod.ts";
import { useBrowser } from "../support/browser.ts";

const browser = useBrowser();

test.each(MODES)("a cold link to %s asks for its few files at once", async (mode) => {
  const { page } = await browser.open(`#/play/${mode}`);
  const asked = (await page.requests()).map((request) => request.url())
    .filter((url) => url.includes("/assets/"));
  const named = await page.locator("head [href*='assets/'], head [src*='assets/']")
    .evaluateAll((tags) => tags.map((tag) => tag.href ?? tag.src));
  expect(asked.toSorted()).toEqual(named.toSorted());
  // The page and the leaderboard make ten, and Trials has a level besides.
  expect(asked.length).toBeLessThanOrEqual(mode === "trial" ? 9 : 8);
});

test("the tab's icon waits through Party's countdown", async () => {
  const visit = await browser.open("#/play/party");
  const icon = () => visit.page.locator("link[rel=icon]").getAttribute("href");
  await visit.press("Enter");
  await visit.wait(2000);
  await visit.reaches("playing");
  expect(await icon()).toBe("data:,");
  await visit.press("Enter");
  await visit.wait(1100);
  expect(await icon()).toBe("icon.svg");
});
