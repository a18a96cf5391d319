import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PAGE_FOLDER } from "../../../scripts/cli/files.ts";
import { CAMPAIGN, medalsOf } from "../../../web/games/trial/campaign.ts";
import { formatTime } from "../../../web/ui/format.ts";
import { playLink } from "../../../web/ui/links.ts";
import { packReplay } from "../../../web/ui/packed_replay.ts";
import { packOption } from "../../../web/ui/packed_text.ts";
import { startSite } from "../../server/client.ts";
import { played } from "../../server/games.ts";
import { KEYS, PHONE, useBrowser } from "../../support/browser.ts";
import { downloaded, pickFile, rowsOf, stored } from "../../support/device.ts";
import { backupOf, CORRIDOR, pilotsInputs, vastLevel, win } from "./runs.ts";

const browser = useBrowser();

const linkTo = (level) => playLink({ mode: "trial", options: { level } });
const textOf = (visit, selector) =>
  visit.eventually(async () => (await visit.page.locator(selector).allTextContents()).join());

async function runTo(visit, step) {
  for (let state; (state = await visit.state()).step < step && state.phase === "playing";) {
    await visit.wait(30);
  }
}

async function finish(visit) {
  await visit.press("Enter");
  // A pause ends with a countdown.
  if ((await visit.state()).phase === "paused") await visit.wait(900);
  await visit.reaches("playing");
  await runTo(visit, Infinity);
}

test("a best becomes the ghost, with the gap at each food and at the end", async () => {
  const visit = await browser.open(linkTo(CORRIDOR));
  await finish(visit);
  await textOf(visit, ".final-score").toBe("0.900s");
  await stored(visit, "scores").toHaveLength(1);
  await visit.press("r");
  await textOf(visit, ".ghost-chip").toBe("Your best0.900s");

  // The first wait is whole, and boost halves the others.
  await visit.press("Enter");
  await visit.page.keyboard.down("Space");
  await runTo(visit, 3);
  await textOf(visit, ".ghost-chip .gap").toMatch(/−0\.100$/);
  await runTo(visit, 6);
  await textOf(visit, ".ghost-chip .gap").toMatch(/−0\.250$/);
  await runTo(visit, Infinity);
  await visit.page.keyboard.up("Space");
  await visit.sees("down from 0.900s");
  await textOf(visit, ".ghost-chip").toMatch(/0\.900s.*−0\.400$/);
  await textOf(visit, ".lobby .score-points").toBe("0.500s,0.900s");

  await visit.press("Enter");
  await textOf(visit, ".ghost-chip").toBe("Your best0.500s");
  await visit.click("Options");
  await visit.click("No ghost");
  await textOf(visit, ".ghost-chip").toBe("");
});

test("a loss has no time, asks no name, and restarts at the first key", async () => {
  const visit = await browser.open(linkTo(CORRIDOR));
  await visit.press("ArrowUp");
  await runTo(visit, Infinity);
  await visit.sees("2 foods to go");
  await visit.wait(1000);
  expect(await visit.page.locator(".final-score, .naming, .score-table").count()).toBe(0);
  await visit.press("r");
  expect(await visit.state()).toMatchObject({ phase: "ready", step: 0 });
});

test("a friend races the author within one tap, boosts by touch, and can edit a copy", async () => {
  const replay = await played("trial", { level: CORRIDOR }, 1);
  const visit = await browser.open(`#/race/${packReplay(replay)}`, PHONE);
  await textOf(visit, ".level-card :is(h2, small) bdi").toBe("<b>Hall</b>,Zoë");
  expect(await visit.page.getByRole("link", { name: "Edit a copy" }).getAttribute("href"))
    .toBe(`#/editor?level=${packOption(CORRIDOR)}`);
  await visit.click("Start");
  await visit.touch("Start", [100, 300], [200, 300]);
  await runTo(visit, Infinity);
  await textOf(visit, ".ghost-chip").toMatch(/0\.900s.*−0\.400$/);
  await stored(visit, "scores").toMatchObject([{ score: { marks: [] } }]);
});

test("a friend is told a level's twists and its limit", async () => {
  const visit = await browser.open(linkTo(`twists: calm, flip\n${CORRIDOR}`), PHONE);
  await (await visit.sees("Flip · Calm · Time limit 0:30")).tap();
  await visit.sees("Head and tail change places at each meal.");
  // Unlike Remix's, a calm level is ranked on the device.
  await visit.sees("Nothing kills you: you wait at an obstacle.");
});

test("a level's fault is told in the player's language", async () => {
  const visit = await browser.open(undefined, { locale: "zh-CN" });
  await visit.page.goto(`${visit.url}#/play/trial?level=${packOption("S.E\n.?.\n...")}`);
  await visit.sees(/第 2 行第 2 列："\?" 不是图块/);
});

test("a round loads the tools for levels of one's own only once storage holds such a level", async () => {
  const visit = await browser.open(linkTo("1-1"));
  const asked = new Set();
  visit.page.on("request", (request) => asked.add(request.url().split("/assets/")[1]));
  const hasTools = () =>
    [...asked].filter((file) => file?.endsWith(".js"))
      .some((file) =>
        readFileSync(join(PAGE_FOLDER, "assets", file), "utf8").includes("hash was destroyed")
      );
  const openCold = async (hash) => {
    await visit.go(hash);
    asked.clear();
    await visit.page.reload();
    await visit.reaches("ready");
  };
  await openCold(linkTo("1-2"));
  expect(hasTools()).toBe(false);

  await openCold(linkTo(CORRIDOR));
  await finish(visit);
  await stored(visit, "texts").toHaveLength(1);
  await openCold("#/play/classic");
  expect(hasTools()).toBe(false);
  await openCold(linkTo("1-1"));
  await visit.eventually(hasTools).toBe(true);
});

test("a level of 1,024² is stored once, and works wherever a setup is kept", async () => {
  const level = vastLevel();
  const visit = await browser.open(linkTo(level));
  await visit.press("Enter");
  await runTo(visit, 2);
  await visit.press("p");
  await stored(visit, "unfinished").toHaveLength(1);
  await visit.page.reload();
  await visit.reaches("paused");
  await finish(visit);
  await visit.press("r");
  await visit.reaches("ready");
  await finish(visit);
  const areSmall = (rows) => rows.length === 2 && JSON.stringify(rows).length < 2000;
  await stored(visit, "scores").toSatisfy(areSmall);
  await stored(visit, "replays").toSatisfy(areSmall);
  await stored(visit, "texts").toSatisfy((texts) => texts.join() === packOption(level));

  await visit.go("#/");
  await textOf(visit, ".offer").toMatch(/Your best: 0\.900s.*Vast/);
  await visit.go("#/scores/trial");
  await visit.click("Vast 0.900s");
  await rowsOf(visit, "Top ten").toEqual(Array(2).fill(expect.stringContaining("0.900s")));
  await visit.sees(visit.page.getByRole("img", { name: /from 0\.900s to 0\.900s/ }));
  expect(await downloaded(visit, "Export CSV")).toMatch(/,0\.9\r\n$/);
  const backup = await downloaded(visit, "Back up");
  await visit.click("Delete…");
  await (await visit.sees(visit.page.locator("dialog .danger"))).click();
  await stored(visit, "texts").toEqual([]);

  await pickFile(visit, "Restore", backup);
  await visit.click("Watch the game that scored 0.900s");
  await textOf(visit, ".about-replay h2").toBe("Replay · 0.900s");
});

test("on a small phone a marathon's medals fit a row, and no word on the map is broken", async () => {
  const visit = await browser.open(linkTo("5-8"), {
    ...PHONE,
    viewport: { width: 360, height: 640 },
  });
  await visit.sees(visit.page.locator(".medal-times"));
  const tops = await visit.page.locator(".medal-times li")
    .evaluateAll((medals) => medals.map(({ offsetTop }) => offsetTop));
  expect(new Set(tops).size).toBe(1);
  await visit.go("#/map/trial");
  const linesOfLastWord = await (await visit.sees("5-3 Archipelago")).evaluate(({ lastChild }) => {
    const range = new Range();
    range.selectNodeContents(lastChild);
    range.setStart(lastChild, lastChild.data.lastIndexOf(" ") + 1);
    return range.getClientRects().length;
  });
  expect(linesOfLastWord).toBe(1);
});

test("the map has the medals of a backup, but none for aided games", async () => {
  const own = await win("1-1", 1);
  const timeMs = 1000 * CAMPAIGN["1-1"].limit - own.score;
  const aided = [
    await win("1-2", 0, { player: "pilot" }),
    await win("1-3", 0, { marks: ["practice"] }),
  ];
  const visit = await browser.open("#/scores");
  await pickFile(visit, "Restore", await backupOf([own, ...aided]));
  await visit.sees("Games added: 3");
  await visit.go("#/");
  await visit.click("Play Trials");
  await textOf(visit, ".map-world li small").toBe(formatTime(timeMs));
  expect(await visit.page.locator(".map-world .medal").getAttribute("data-medal"))
    .toBe(medalsOf("1-1", timeMs).at(-1));
  expect(await visit.page.locator(".map-world li a").count()).toBe(40);
  await visit.page.locator(".map-summary a").click();
  await visit.reaches("ready");
  expect(visit.page.url()).toMatch(/level=1-2$/);
});

test("a win beside the pilot's ghost earns a medal, and Enter leads to the next level", async () => {
  const visit = await browser.open(linkTo("1-1"));
  await visit.click("Autopilot");
  await textOf(visit, ".ghost-chip").toMatch(/^Autopilot\d/);
  await visit.click("Start");
  for (const [step, input] of pilotsInputs("1-1").entries()) {
    const key = KEYS[input.split("+")[0]];
    if (!key) continue;
    await runTo(visit, step);
    await visit.press(key);
  }
  await runTo(visit, Infinity);
  const { timeMs } = await visit.state();
  await textOf(visit, ".final-score").toBe(formatTime(timeMs));
  expect(await visit.page.locator(".award .medal").getAttribute("data-medal"))
    .toBe(medalsOf("1-1", timeMs).at(-1));
  await visit.press("Enter");
  await textOf(visit, ".level-card h2").toMatch(/^1-2 /);
});

test("the leaderboard reaches a level in two taps, and lists times", async () => {
  const site = await startSite({ pageFolder: PAGE_FOLDER });
  const replay = await win("2-3", 1);
  await site.send("Ann", replay);
  const visit = await browser.open("#/leaderboard/trial?level=1-1", { url: site.url });
  await visit.click("2", visit.page.getByRole("group", { name: "World" }));
  await visit.click("3", visit.page.getByRole("group", { name: "Level" }));
  const time = formatTime(1000 * CAMPAIGN["2-3"].limit - replay.score);
  await textOf(visit, ".leaderboard-table .score-points, .active-boards b").toBe(`${time},${time}`);
});
