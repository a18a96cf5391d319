import { deflateRawSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { dailyChallenge, utcDate } from "../../../web/engine/daily.ts";
import { openGame } from "../../../web/engine/open.ts";
import { clientOf } from "../../server/client.ts";
import { played } from "../../server/games.ts";
import { useBrowser } from "../../support/browser.ts";
import { serve } from "../../support/cli.ts";
import { crash, giveName, wallsAt } from "../../support/device.ts";
import { greedyInput } from "../../support/players.ts";

const browser = useBrowser();

let server, site;
beforeAll(async () => {
  server = await serve(["--rate-limit", "0"]);
  site = clientOf(server.url);
});
afterAll(() => server.stop());

const open = (hash, settings) =>
  browser.open(hash, { viewport: { width: 480, height: 640 }, url: server.url, ...settings });
const namesOn = ({ page }) => () => page.locator(".leaderboard-table bdi").allTextContents();
const straight = (level, seed) => played("classic", { level, walls: true }, seed);

/** A simulated player's game of Classic at level 1, which beats any straight run to the wall. */
async function betterGame(seed) {
  const game = await openGame("classic", { level: 1, walls: true }, { seed });
  while (game.score < 20 && game.step(greedyInput(game.state())) === "running");
  game.run("none", 100);
  const replay = game.replay({ player: "person" });
  game.close();
  return replay;
}

test("an open leaderboard has a row a name, gains entries in place, and rests while hidden", async () => {
  for (let seed = 0; seed < 24; seed++) await site.send(`P${seed % 20}`, await straight(1, seed));
  const visit = await open("#/leaderboard");
  await (await visit.sees(visit.page.getByRole("button", { name: /20 players/ }))).click();
  await visit.click("Show more");
  await visit.sees("20 of 20");
  const row = visit.page.getByRole("button", { name: /^P8 / });
  await row.evaluate((element) => (element.focus(), element.scrollIntoView()));
  const { y } = await row.boundingBox();
  await site.send("Newcomer", await betterGame(100));
  await visit.sees("21 of 21");
  expect((await namesOn(visit)())[0]).toBe("Newcomer");
  expect(Math.abs((await row.boundingBox()).y - y)).toBeLessThan(2);
  expect(await row.evaluate((element) => element === document.activeElement)).toBe(true);

  const setHidden = (value) =>
    visit.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await Promise.all([visit.page.waitForEvent("requestfailed"), setHidden(true)]);
  const requests = [];
  visit.page.on("request", (request) => requests.push(request.url()));
  await site.send("p1", await straight(1, 101));
  await site.send("Unseen", await straight(1, 102));
  await visit.wait(60_000);
  expect(requests).toEqual([]);
  await setHidden(false);
  await visit.sees("22 of 22");
  await visit.page.getByRole("button", { name: /^p1 /i }).click();
  await visit.sees(visit.page.getByRole("dialog").getByText("3 of 3"));
});

test("without a stream, it asks now and then", async () => {
  const visit = await open();
  await visit.page.route("**/api/live?*", (route) => route.fulfill({ status: 503 }));
  await visit.go("#/leaderboard/classic?level=2&walls=true");
  await visit.sees("Nobody is on this leaderboard yet");
  await site.send("Ann", await straight(2, 1));
  await visit.wait(10_000);
  await visit.eventually(namesOn(visit)).toEqual(["Ann"]);
});

test("a pause veils the board, also after a reload, and the fourth keeps the game on the device", async () => {
  const visit = await open(wallsAt(3));
  const veil = visit.page.locator(".veil");
  await visit.press("ArrowUp");
  for (const words of ["2 more pauses", "One pause is left", "This is your last pause"]) {
    await visit.press("Escape");
    await visit.sees(veil.getByText(words));
    await visit.press("Enter");
    await visit.eventually(() => veil.count()).toBe(0);
  }
  await visit.wait(600);
  visit.page.on("dialog", (dialog) => dialog.accept());
  await visit.page.reload();
  await visit.sees(veil.getByText("With 4 pauses"));
  expect(await veil.boundingBox()).toEqual(await visit.page.locator(".board canvas").boundingBox());
  await visit.press("Enter");
  await visit.wait(910);
  while ((await visit.state()).phase !== "over") await visit.press("ArrowUp");
  await visit.sees("Ranked only on this device. The leaderboard allows three pauses");
  expect(await visit.page.getByText("Send to leaderboard").count()).toBe(0);
});

test("after a first Send, a player can have each new best sent, and no other game", async () => {
  const visit = await open(wallsAt(4));
  await crash(visit);
  await giveName(visit, "Ada");
  await visit.click("Send to leaderboard");
  const always = await visit.sees(visit.page.getByLabel("Always send a new best"));
  // The second click of a double one lands on whatever has taken the button's place.
  for (const control of [always, visit.page.getByRole("link", { name: "Entered as Ada." })]) {
    await control.evaluate((element) =>
      element.dispatchEvent(new MouseEvent("click", { detail: 2, bubbles: true, cancelable: true }))
    );
  }
  expect(await always.isChecked()).toBe(false);
  expect(visit.page.url()).toContain("#/play/");
  await always.check();
  await visit.go(wallsAt(5));
  const best = await crash(visit);
  await visit.sees("Entered as Ada.");
  await visit.click("Play again");
  expect(await crash(visit)).toBeLessThanOrEqual(best);
  await visit.sees("Race your best");
  await visit.sees("Send to leaderboard");
  expect((await site.leaderboard("mode=classic&level=5&walls=true")).total).toBe(1);
});

test("a daily raced against a bot is marked, and against one's own ranked game is not", async () => {
  // A day of Turbo, which ends soonest.
  let time = Date.UTC(2024, 2, 1, 2);
  while (dailyChallenge(utcDate(time)).mode !== "turbo") time += 86_400_000;
  const daily = utcDate(time);
  const { options, seed } = dailyChallenge(daily);
  const visit = await open(undefined, { time });
  async function marksAfterPlaying(hash) {
    await visit.go(hash);
    await visit.reaches("ready");
    await visit.press("Enter");
    while ((await visit.state()).phase !== "over") await visit.page.clock.fastForward(240);
    const watch = await visit.sees(visit.page.getByRole("link", { name: "Watch replay" }));
    const race = (await watch.getAttribute("href")).replace("replay", "race");
    return { race, marks: await visit.page.locator(".result .mark").allTextContents() };
  }
  const bots = await played("turbo", options, seed, { player: "bot", daily });
  const packed = deflateRawSync(JSON.stringify(bots)).toString("base64url");
  const aided = await marksAfterPlaying(`#/race/v1/${packed}z`);
  expect(aided.marks).toEqual(["Raced a ghost", "Daily"]);
  expect((await marksAfterPlaying(aided.race)).marks).toEqual(aided.marks);
  const { race } = await marksAfterPlaying(`#/daily/${daily}`);
  expect((await marksAfterPlaying(race)).marks).toEqual(["Daily"]);
});
