import { AxeBuilder } from "@axe-core/playwright";
import { afterAll, beforeAll, expect, test } from "vitest";
import { dailyChallenge, utcDate } from "../../../web/engine/daily.ts";
import { openGame } from "../../../web/engine/open.ts";
import { played } from "../../server/games.ts";
import { newVisit, useBrowser } from "../../support/browser.ts";
import { serve } from "../../support/cli.ts";
import { crash, downloaded, pickFile, rowsOf, wallsAt } from "../../support/device.ts";
import { greedyInput } from "../../support/players.ts";

const SCHOOL = "coil.test";
const browser = useBrowser([`--host-resolver-rules=MAP ${SCHOOL} 127.0.0.1`]);

let server;
beforeAll(async () => void (server = await serve(["--rate-limit", "0"])));
afterAll(() => server.stop());

const SMALL = { viewport: { width: 480, height: 640 } };
const open = (hash, settings) =>
  browser.open(hash, { ...SMALL, url: server.url.replace("127.0.0.1", SCHOOL), ...settings });

async function enter(name, replay, key) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" } };
  const body = JSON.stringify({ name, replay, key });
  const response = await fetch(`${server.url}api/scores`, { ...request, body });
  expect(await response.json()).toMatchObject({ name });
}

/** A simulated player's game of Classic, which scores more than any straight run to the wall. */
async function greedyGame(options, seed) {
  const game = await openGame("classic", options, { seed });
  while (
    game.score < Math.max(20, 6 * options.level) &&
    game.step(greedyInput(game.state())) === "running"
  );
  game.run("none", 100);
  const replay = game.replay({ player: "person" });
  game.close();
  expect(replay.score).toBeGreaterThan(6);
  return replay;
}

/** Drives a game of Classic into the wall, types a name and sends it. */
async function crashAndSend(visit, name) {
  await visit.reaches("ready");
  while ((await visit.state()).phase !== "over") await visit.press("ArrowUp");
  await (await visit.sees(visit.page.getByLabel("Your name"))).fill(name);
  await visit.click("Send to leaderboard");
}

const seeLeaderboard = async (visit) => (await visit.sees("on the leaderboard")).click();

const namesOn = ({ page }) => () => page.locator(".leaderboard-table bdi").allTextContents();

/** Answers the posts of all of a profile's tabs with `gate.answer`, or while it is unset lets them by. */
async function gatePosts({ page }, answer) {
  const gate = { answer, posts: 0 };
  await page.context().route("**/api/scores", (route) => {
    gate.posts++;
    return gate.answer ? gate.answer(route) : route.continue();
  });
  return gate;
}

test("a score sent from one browser, over plain http, is seen, watched and raced from another", async () => {
  const sender = await open("#/play/classic?level=2&walls=true");
  await crashAndSend(sender, " <i>小明 ");
  await sender.sees("Entered as <i>小明.");
  const { score, step } = await sender.state();
  await seeLeaderboard(sender);
  await sender.sees(sender.page.getByRole("row", { name: /小明 You/ }));

  const reader = await open("#/leaderboard");
  await reader.sees("Nobody is on this leaderboard yet");
  await (await reader.sees("Game, options and players")).click();
  for (const choice of ["2", "Walls", "This week"]) await reader.click(choice);
  await reader.eventually(namesOn(reader)).toEqual(["<i>小明"]);
  expect(await reader.page.locator(".leaderboard-table .badge").count()).toBe(0);

  await reader.click("Watch <i>小明");
  await reader.reaches("playing");
  await reader.press("End");
  await reader.eventually(() => reader.state()).toMatchObject({ score, step, phase: "over" });
  await reader.click("Back");
  await reader.click("Race <i>小明");
  await reader.sees(reader.page.locator(".ghost-chip", { hasText: `<i>小明${score}` }));
  while ((await reader.state()).phase !== "over") await reader.press("ArrowUp");
  expect(await reader.state()).toMatchObject({ score, step });
  await reader.sees("Race your best");
  expect(await reader.page.getByText("Send to leaderboard").count()).toBe(0);
});

test("one's own rank shows however far down, more entries load, and bots are apart", async () => {
  const options = { level: 1, walls: true };
  for (let seed = 0; seed < 12; seed++) {
    await enter(`Rival ${seed}`, await greedyGame(options, seed));
  }
  await enter("Robot", await played("classic", options, 99, { player: "bot" }));

  const visit = await open("#/play/classic?level=1&walls=true");
  await crashAndSend(visit, "Ada");
  await visit.sees("No. 13 of 13 on the leaderboard");
  await seeLeaderboard(visit);
  await visit.sees(visit.page.locator("tfoot").getByRole("row", { name: /^13 Ada You/ }));
  await visit.sees("10 of 13");
  await visit.page.clock.resume();
  expect((await new AxeBuilder({ page: visit.page }).analyze()).violations).toEqual([]);
  await visit.click("Show more");
  await visit.sees("13 of 13");
  expect(new Set(await namesOn(visit)()).size).toBe(13);
  expect(await visit.page.locator("tfoot").count()).toBe(0);

  await visit.click("Watch Ada");
  await visit.sees(visit.page.locator(".viewer"));
  await visit.page.goBack();
  await visit.sees("13 of 13");
  const link = visit.page.getByRole("link", { name: "Watch Ada" });
  const isInView = (link) =>
    link === document.activeElement && scrollY > 0 &&
    link.getBoundingClientRect().top < innerHeight;
  expect(await link.evaluate(isInView)).toBe(true);

  await (await visit.sees("Game, options and players")).click();
  await visit.click("Bots");
  await visit.eventually(namesOn(visit)).toEqual(["Robot"]);
  await visit.go("#/leaderboard/sandbox?width=9");
  await visit.sees("Only standard options and levels have a leaderboard.");
});

test("a game that is renamed as it is sent from its replay shows under the new name", async () => {
  const visit = await open("#/play/classic?level=3&walls=true");
  await visit.reaches("ready");
  while ((await visit.state()).phase !== "over") await visit.press("ArrowUp");
  await (await visit.sees(visit.page.getByLabel("Your name"))).fill("Tom");
  await visit.click("Watch replay");
  await visit.sees(visit.page.getByRole("heading", { name: /^Tom ·/ }));
  await visit.click("Send");
  await (await visit.sees(visit.page.getByLabel("Your name"))).fill("Thomas");
  await visit.sees(visit.page.locator(".about-replay h2", { hasText: /^Thomas ·/ }));
});

test("on the smallest screen, the first entry shows without scrolling", async () => {
  await enter("Early", await played("classic", { level: 7, walls: true }, 1, { player: "person" }));
  const viewport = { width: 320, height: 568 };
  const visit = await open("#/leaderboard/classic?level=7&walls=true", { viewport });
  const { y, height } = await (await visit.sees("Early")).boundingBox();
  expect(y + height).toBeLessThan(viewport.height);
});

test("an unsent score outlives its tab, waits as long as it is told, and two tabs send it once", async () => {
  const first = await open("#/play/classic?level=3&walls=true");
  const gate = await gatePosts(first, (route) => route.abort());
  await crashAndSend(first, "Patient");
  await first.sees("The leaderboard cannot be reached");
  const context = first.page.context();
  await first.page.close();

  gate.answer = (route) => route.fulfill({ status: 429, headers: { "Retry-After": "600" } });
  const tabs = [await newVisit(context, first.url), await newVisit(context, first.url)];
  await Promise.all(tabs.map((tab) => tab.go("#/leaderboard/classic?level=3&walls=true")));
  for (const tab of tabs) {
    await (await tab.sees("1 score is waiting to be sent")).click();
    await tab.sees("The leaderboard is busy");
  }
  gate.answer = undefined;
  await context.clock.fastForward(590_000);
  await tabs[0].page.reload();
  await tabs[0].sees("Nobody is on this leaderboard yet");
  await tabs[0].sees("1 score is waiting to be sent");
  expect(gate.posts).toBe(2);

  await context.clock.fastForward(11_000);
  for (const tab of tabs) await tab.eventually(namesOn(tab)).toEqual(["Patient"]);
  expect(gate.posts).toBe(3);
});

test("a refusal that comes later is shown until it is dismissed", async () => {
  const visit = await open("#/play/classic?level=4&walls=true");
  const gate = await gatePosts(visit, (route) => route.abort());
  await crashAndSend(visit, "Ada");
  await visit.sees("The leaderboard cannot be reached");
  gate.answer = (route) => route.fulfill({ status: 410, json: { error: "", code: "removed" } });
  await visit.go("#/leaderboard");
  await visit.sees(/Your Classic score of \d+ was not entered/);
  await visit.page.reload();
  await visit.sees("removed by this site's operator");
  await visit.click("Dismiss");
  await visit.eventually(() => visit.page.locator(".outbox").count()).toBe(0);
  expect(gate.posts).toBe(2);
});

test("a static host offers no sending, and is named plainly", async () => {
  const visit = await browser.open("#/leaderboard", SMALL);
  await visit.sees("This site has no shared leaderboard.");
  await visit.sees("Everything else works");
  await visit.go(wallsAt(5));
  await crash(visit);
  await visit.sees("Race your best");
  expect(await visit.page.getByText("Send").count()).toBe(0);
  await visit.click("Watch replay");
  await visit.sees(visit.page.locator(".about-replay"));
  expect(await visit.page.getByText("Send").count()).toBe(0);
});

test("a score is withdrawn by deleting its game in another tab, or after its answer was lost", async () => {
  const visit = await open();
  // The server is out of reach from the first request on.
  await visit.page.route("**/api/scores?*", (route) => route.abort());
  const gate = await gatePosts(visit, (route) => route.abort());
  await visit.go(wallsAt(6));
  await crashAndSend(visit, "Deleted");
  await visit.sees("The leaderboard cannot be reached");
  const other = await newVisit(visit.page.context(), visit.url);
  await other.go("#/scores/classic");
  await other.click("Delete…");
  await other.click("Delete all (1)");
  await visit.eventually(() => visit.page.getByText("Don't send").count()).toBe(0);

  await visit.click("Play again");
  await crashAndSend(visit, "Late");
  await visit.sees("The leaderboard cannot be reached");
  await other.go("#/leaderboard/classic?level=6&walls=true");
  gate.answer = async (route) => {
    const { name, replay, key } = route.request().postDataJSON();
    await enter(name, replay, key);
    await route.abort();
  };
  await visit.page.evaluate(() => dispatchEvent(new Event("online")));
  await other.eventually(namesOn(other)).toEqual(["Late"]);
  await visit.click("Don't send");
  await visit.sees("You withdrew this game");
  await other.eventually(namesOn(other)).toEqual([]);
});

test("a sent game shows its rank as of now, and a backup keeps it one's own to withdraw", async () => {
  const visit = await open(wallsAt(8));
  await crashAndSend(visit, "Ada");
  await visit.sees("No. 1 of 1 on the leaderboard");
  await enter("Rival", await greedyGame({ level: 8, walls: true }, 1));
  await visit.click("Watch replay");
  await visit.click("Sent");
  await visit.sees("No. 2 of 2 on the leaderboard");
  const removed = { status: 404, json: { error: "", code: "not-found" } };
  await visit.page.route("**/api/scores/*", (route) => route.fulfill(removed));
  await visit.page.evaluate(() => dispatchEvent(new Event("focus")));
  await visit.sees("no longer on the leaderboard");
  await visit.go("#/scores");
  const backup = await downloaded(visit, "Back up");

  const restored = await open("#/scores");
  await pickFile(restored, "Restore", backup);
  await restored.sees("Games added: 1.");
  await restored.go("#/leaderboard/classic?level=8&walls=true");
  await restored.sees(restored.page.getByRole("row", { name: /Ada You/ }));
  await restored.page.getByRole("button", { name: /^Ada You/ }).click();
  await restored.click("Withdraw");
  await restored.click("Withdraw", restored.page.getByRole("dialog", { name: /^Withdraw your/ }));
  await restored.sees("This name has no games here now.");
  await restored.eventually(namesOn(restored)).toEqual(["Rival"]);
});

test("when storage drops its connections, later games are still kept and sent", async () => {
  function init() {
    const { open } = IDBFactory.prototype;
    globalThis.openings = [];
    IDBFactory.prototype.open = function (...args) {
      return openings[openings.length] = open.apply(this, args);
    };
  }
  const visit = await open(wallsAt(9), { init });
  await gatePosts(visit, (route) => route.abort());
  await crash(visit);
  await visit.sees("Race your best");
  await visit.sees("Send to leaderboard");
  await visit.page.evaluate(() => openings.forEach(({ result }) => result.close()));
  await visit.click("Play again");
  await crashAndSend(visit, "Ada");
  await visit.sees("The leaderboard cannot be reached");
  await visit.go("#/scores");
  await visit.page.reload();
  await rowsOf(visit, "History").toHaveLength(2);
  await visit.sees("1 score is waiting to be sent");
});

test("with storage blocked, a score is still sent, and its replay says so", async () => {
  const init = () =>
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  const visit = await open("#/play/classic?level=5&walls=true", { init });
  await crashAndSend(visit, "Ada");
  await visit.sees("Entered as Ada.");
  await visit.click("Watch replay");
  await visit.sees(visit.page.locator(".viewer").getByRole("button", { name: "Sent" }));
});

test("the daily challenge follows the UTC date, has a line to share and a leaderboard, and no tomorrow", async () => {
  // A day of Turbo with food straight ahead, late in the evening before in the player's own zone.
  async function scoresUnsteered({ mode, options, seed }) {
    return mode === "turbo" && (await played(mode, options, seed)).score > 0;
  }
  let time = Date.UTC(2024, 2, 1, 2);
  while (!await scoresUnsteered(dailyChallenge(utcDate(time)))) time += 86_400_000;
  const date = utcDate(time);
  const { options, seed } = dailyChallenge(date);
  const visit = await open("", { time, timezoneId: "America/Los_Angeles" });
  await visit.click("Play today's challenge");
  await visit.reaches("ready");
  await visit.sees(visit.page.locator(".day-chip"));
  await visit.press("Enter");
  while ((await visit.state()).phase !== "over") await visit.page.clock.fastForward(240);
  const { score, steps } = await played("turbo", options, seed);
  expect(await visit.state()).toMatchObject({ score, step: steps });

  await visit.click("Share link");
  const line = await (await visit.sees(visit.page.getByLabel("Your result"))).inputValue();
  expect(line).toBe(
    `Coil daily ${date} (Turbo · Level ${options.level}): I scored ${score}. ${visit.url}#/daily/${date}`,
  );
  await visit.press("Escape");
  // By the server's clock that day is long past.
  await visit.page.getByLabel("Your name").fill("Ada");
  await visit.click("Send to leaderboard");
  await visit.sees("That day's leaderboard has closed.");
  await visit.page.locator(".day-chip").click();
  await visit.sees("Nobody is on this leaderboard yet");
  await visit.click("Day before");
  await visit.click("Day before");
  await visit.sees("This day has closed");

  await visit.go("#/");
  await visit.sees(`Your best today: ${score}`);
  await visit.go(`#/daily/${utcDate(time + 86_400_000)}`);
  await visit.sees("This challenge has not begun");
  await visit.go("#/daily/2024-02-30");
  await visit.sees('"2024-02-30"');
  await visit.go("#/daily");
  await visit.eventually(() => visit.page.url()).toBe(`${visit.url}#/daily/${date}`);
});
