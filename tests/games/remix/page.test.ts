import { expect, onTestFinished, test } from "vitest";
import { isOnMenu, menuSetups } from "../../../web/engine/menu.ts";
import { checkSetup } from "../../../web/engine/setup.ts";
import { TWISTS } from "../../../web/engine/binding/tiles/symbols.ts";
import { surprisingTwists } from "../../../web/games/remix/surprise.ts";
import { isRanked } from "../../../web/scores/ranking.ts";
import { findFaults } from "../../app/layout/faults.ts";
import { settle } from "../../app/layout/stage.ts";
import { useBrowser } from "../../support/browser.ts";
import { serve } from "../../support/cli.ts";

const browser = useBrowser();

const NARROW = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

const twistsOf = (visit) =>
  visit.eventually(() => new URLSearchParams(visit.page.url().split("?")[1]).get("twists"));

test.each([
  ["", true, true],
  ["dark", true, true],
  ["wrap,dark", false, true],
  ["calm", false, false],
  ["wrap,calm", false, false],
])("twists %j: on the leaderboard %s, ranked on the device %s", (twists, shared, own) => {
  const setup = checkSetup("remix", { twists });
  expect([isOnMenu(setup), isRanked({ ...setup, score: 5, marks: [] })]).toEqual([shared, own]);
});

test("the leaderboard has plain play and twelve single twists", () => {
  expect(new Set(menuSetups("remix").map(({ options }) => options.twists)).size).toBe(13);
});

test("a surprise is two or three other twists, and never calm", () => {
  for (let round = 0; round < 200; round++) {
    const twists = surprisingTwists(["wrap", "dark"]);
    expect([2, 3]).toContain(new Set(twists).size);
    expect(twists.filter((twist) => ["wrap", "dark", "calm"].includes(twist))).toEqual([]);
  }
});

test("on a narrow phone, twists are toggled and named", async () => {
  const visit = await browser.open("#/play/remix?twists=wings", NARROW);
  await visit.click("Twists: Wings");
  await visit.sees("Take the key to free the food.");
  for (const name of ["Dark", "Wings", "Wrap", "Apply"]) await visit.click(name);
  await twistsOf(visit).toBe("wrap,dark");
  await visit.click("Twists: Wrap + Dark");
  await visit.click("No twists");
  await visit.click("Close");
  await visit.sees(visit.page.getByRole("button", { name: "Twists: No twists" }));
});

test("a keyboard keeps its place, and its keys start no game behind the dialog", async () => {
  const visit = await browser.open("#/play/remix");
  const focused = () =>
    visit.page.evaluate(() =>
      document.activeElement.ariaLabel ?? document.activeElement.textContent.trim()
    );
  await visit.press("Tab");
  await (await visit.sees(visit.page.getByRole("button", { name: "Twists: No twists" }))).focus();
  await visit.press("Enter");
  await visit.sees(visit.page.getByRole("dialog"));
  await visit.press("ArrowDown", "Tab", "Space", "Escape");
  await twistsOf(visit).toBe("wrap");
  await visit.eventually(focused).toBe("Twists: Wrap");
  await visit.press("Tab", "Enter");
  await twistsOf(visit).toMatch(/^(?!wrap)\w+,\w+/);
  await visit.eventually(focused).toBe("Surprise me");
  await visit.reaches("ready");
});

test("a calm game waits at the wall, and Stop ends it with a result that is kept but not ranked", async () => {
  const visit = await browser.open("#/play/remix?twists=calm&size=small&foods=5&seed=4");
  const [, row] = (await visit.state()).body[0];
  expect((await visit.state()).items.map(({ y }) => y)).toContain(row);
  await visit.press("ArrowRight");
  await visit.wait(3000);
  const { phase, body, score } = await visit.state();
  expect([phase, body[0][0], score > 0]).toEqual(["playing", 9, true]);
  await visit.click("Stop");
  await visit.sees("You stopped");
  await visit.sees(
    visit.page.locator(".result").getByText("Games with these options are not ranked."),
  );
  expect(await visit.page.locator(".result").textContent()).not.toMatch(/best|Unfinished/i);
  await visit.click("Watch replay");
  await visit.sees("Calm · Small");
  await visit.go("#/scores/remix");
  await visit.sees("Calm · Small · Normal · 5 foods");
  await visit.go("#/");
  await visit.sees("Daily challenge");
  expect(await visit.page.getByText("Unfinished").count()).toBe(0);
});

test("Stop gives up any other game", async () => {
  const visit = await browser.open("#/play/remix?twists=wrap");
  await visit.press("ArrowRight");
  await visit.wait(500);
  await visit.click("Stop");
  await visit.reaches("ready");
});

test.each([TWISTS.join(), "portals,poison,mirror"])(
  "with %s, every option stays in reach",
  async (twists) => {
    const visit = await browser.open(`#/play/remix?twists=${twists}`, NARROW);
    for (const [width, height] of [[320, 568], [390, 800], [1000, 700]]) {
      await visit.page.setViewportSize({ width, height });
      await settle(visit);
      expect(await visit.page.evaluate(findFaults, {}), `${width} × ${height}`).toEqual([]);
    }
  },
);

test("the leaderboard offers one twist at a time, and not calm", async () => {
  const server = await serve([]);
  onTestFinished(() => server.stop());
  const visit = await browser.open("#/leaderboard/remix", { url: server.url });
  const group = await visit.sees(visit.page.getByRole("group", { name: "Twists" }));
  const offered = await group.getByRole("button").allTextContents();
  expect([offered.length, offered.includes("Calm")]).toEqual([13, false]);
  await visit.click("Dark");
  await visit.click("Wrap");
  await visit.sees(/^Wrap · Medium · Normal · 1 food/);
  expect((await group.boundingBox()).width).toBeLessThan(300);
});

test("a watch link tells the game's speed from the autopilot's", async () => {
  const visit = await browser.open("#/watch/remix?speed=fast&pace=4");
  await visit.reaches("playing");
  expect((await visit.state()).intervalMs).toBe(90);
});
