import { expect, test } from "vitest";
import { openGame } from "../../../web/engine/mod.ts";
import { packReplay } from "../../../web/ui/packed_replay.ts";
import { newVisit, useBrowser } from "../../support/browser.ts";
import { SMALL, stored } from "../../support/device.ts";

const suite = useBrowser();

const TINY = "#/watch/sandbox?width=8&height=8&seed=1";

test("Watch loads the pilot, which fills the board at top speed and is not ranked", async () => {
  const visit = await suite.open(TINY.replace("watch", "play"), SMALL);
  const { page } = visit;
  const files = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && files.push(request.url()));
  await visit.click("Watch");
  await visit.reaches("playing");
  expect(files).toHaveLength(1);
  await visit.wait(520);
  expect((await page.locator(".gauges").innerText()).replace(/\s+/g, " "))
    .toMatch(/^Steps [45] Steps a second (8|10) Board filled \d\.\d%$/);

  await page.getByLabel("Speed").press("End");
  await visit.wait(40);
  await visit.sees("The autopilot took part, so this game is not ranked.");
  await visit.sees("The autopilot won");
  await visit.sees("100.0%");
  await visit.sees(page.locator(".result .small-actions"));
  expect(
    (await page.locator(".result .small-actions > *").allInnerTexts()).map((each) => each.trim()),
  )
    .toEqual(["Watch replay", "Share link"]);
  await stored(visit, "scores").toEqual([
    {
      score: expect.objectContaining({ marks: ["chosen-seed", "pilot"] }),
      history: expect.anything(),
    },
  ]);
  await stored(visit, "replays").toMatchObject([{ player: "pilot" }]);

  await page.getByLabel("Speed").press("Home");
  await page.locator("main").press("r");
  await visit.reaches("playing");
  await visit.click("All games");
  await visit.sees("Start here");
});

test("the replay of the pilot's game does not offer to send it", async () => {
  const visit = await suite.open(`${TINY}&speed=max`, SMALL);
  await visit.reaches("playing");
  await visit.wait(40);
  await visit.click("Watch replay");
  const actions = await visit.sees(visit.page.locator(".about-replay .small-actions"));
  expect((await actions.innerText()).trim().split(/\s+/)).toEqual([
    "Race",
    "Share",
    "Save",
    "Open",
  ]);
});

test("a game that was taken over asks before leaving, and stays marked through a reload", async () => {
  const visit = await suite.open(TINY, SMALL);
  const { page } = visit;
  page.on("dialog", (dialog) => dialog.accept());
  await visit.reaches("playing");
  await visit.wait(350);
  await visit.press("ArrowUp");
  await visit.sees(page.getByRole("timer"));
  await visit.click("Hand back");
  await visit.reaches("playing");
  await visit.click("Take over");
  await visit.click("All games");
  await visit.sees(page.getByRole("dialog"));
  await visit.press("Escape");
  const before = await visit.state();
  await stored(visit, "unfinished").toMatchObject([{ replay: { player: "pilot" } }]);
  await visit.eventually(() => page.url()).toContain("#/watch/");

  await page.reload();
  await visit.reaches("paused");
  expect(await visit.state()).toEqual(before);
  await visit.click("Resume");
  await visit.wait(1800);
  await visit.sees("You hit the wall");
  await visit.sees("The autopilot took part, so this game is not ranked.");
  await stored(visit, "replays").toMatchObject([{ player: "pilot" }]);

  await visit.go("#/watch/sandbox?speed=7");
  await visit.sees(/100000.*max/);
});

test("the pilot starts in a tab that left another game unfinished", async () => {
  const init = () => sessionStorage.setItem("coil.1.unfinished", "another");
  const visit = await suite.open(TINY, { ...SMALL, init });
  await visit.eventually(async () => (await visit.state())?.phase).toBe("playing");
});

test("help lists the pilot's keys, which work; the board's share shows only where it counts", async () => {
  const visit = await suite.open("#/watch/expanse?size=256&seed=1");
  const { page } = visit;
  await visit.reaches("playing");
  await visit.press("Equal", "Equal", "Minus");
  await visit.sees("2×");
  expect(await page.locator(".gauges dt").allTextContents()).toEqual(["Steps", "Steps a second"]);

  await visit.press("KeyT");
  await visit.sees("Hand back");
  await visit.press("KeyT", "KeyH");
  await visit.sees("Swipe anywhere to steer.");
  expect((await page.locator(".key-list div").allTextContents()).slice(0, 2))
    .toEqual(["Take over, hand backT", "Autopilot faster, slower+−"]);

  await visit.click("Close");
  await visit.click("Stop");
  await visit.click("Labyrinth");
  await visit.eventually(() => page.url()).toMatch(/#\/watch\/expanse.*labyrinth/);
});

test("the autopilot's clear is said of it, and its speed lasts from level to level", async () => {
  const visit = await suite.open("#/watch/turbo?seed=1&speed=max");
  const { page } = visit;
  await visit.click("2");
  await visit.eventually(() => page.url()).toMatch(/level=2.*speed=max$/);
  await visit.sees("The autopilot cleared level 2");
  await visit.click("Watch level 3");
  await visit.eventually(() => page.url()).toMatch(/watch.*level=3.*speed=max$/);
});

test("Arena's list names whoever plays, and a daily offers no autopilot", async () => {
  const visit = await suite.open("#/watch/arena?size=64&rivals=3&seed=1", SMALL);
  const player = () =>
    visit.page.locator(".arena-leaders [aria-current=true] span").allInnerTexts();
  await visit.reaches("playing");
  await visit.eventually(player).toEqual(["Autopilot"]);
  await visit.press("KeyT");
  await visit.eventually(player).toEqual(["You"]);

  const other = await newVisit(visit.page.context(), visit.url);
  const game = await openGame("arena", { size: 64, rivals: 3 }, { seed: 1 });
  game.run("none", 5);
  for (const [by, name] of [["pilot", "Autopilot"], ["bot", "Bot"], ["person", "Player"]]) {
    await other.go(`#/replay/${packReplay(game.replay({ player: by }))}`);
    await other.sees(other.page.locator(".arena-leaders").getByText(name));
  }
  await other.go("#/daily");
  await other.sees(other.page.getByRole("button", { name: "Start" }));
  expect(await other.page.getByRole("link", { name: "Watch" }).count()).toBe(0);
});

test("Watch lets the pilot think out a level of Trials, and win it", async () => {
  const visit = await suite.open("#/watch/trial?level=1-1", SMALL);
  await visit.reaches("playing");
  await visit.page.getByLabel("Speed").press("End");
  await visit.wait(1000);
  await visit.sees("The autopilot won");
});
