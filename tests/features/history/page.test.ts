import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { ensureChromium } from "../../../scripts/browser/chromium.ts";
import { verifyReplay } from "../../../web/engine/mod.ts";
import { entriesOf } from "../../scores/kept_games.ts";
import { holdClock, newVisit, useBrowser } from "../../support/browser.ts";
import {
  crash,
  downloaded,
  giveName,
  pickFile,
  rowsOf,
  SMALL,
  stored,
  wallsAt,
} from "../../support/device.ts";

const browser = useBrowser();

test("bests at two levels, their names and an unfinished game outlast the browser", async () => {
  const profile = Deno.makeTempDirSync();
  let context;
  onTestFinished(
    async () => (await context?.close(), Deno.removeSync(profile, { recursive: true })),
  );
  async function launch() {
    const settings = { ...SMALL, locale: "en-US", timezoneId: "UTC", serviceWorkers: "block" };
    const executablePath = await ensureChromium();
    context = await chromium.launchPersistentContext(profile, { executablePath, ...settings });
    await holdClock(context, Date.UTC(2027, 0, 31, 14, 5));
    return newVisit(context, browser.host.url);
  }

  let visit = await launch();
  await visit.go("#/scores");
  await visit.sees("No games of Classic yet");
  await visit.go(`${wallsAt(2)}&seed=1`);
  const slow = await crash(visit);
  await visit.sees("Number 1 in your top ten");
  await giveName(visit, "小明");
  await visit.go(wallsAt(9));
  const fast = await crash(visit);
  await giveName(visit, "<b>Ann</b>");
  // It met a bomb, so the next game starts above this best, which is no feat to keep.
  expect(fast).toBe(1);
  await visit.click("Play again");
  await visit.press("ArrowUp", "Escape");
  const interrupted = await visit.state();
  await stored(visit, "unfinished").toHaveLength(1);
  await context.close();

  visit = await launch();
  await visit.go("#/scores");
  await rowsOf(visit, "History").toEqual([
    `Jan 31, 2027, 2:05 PM <b>Ann</b> · Level 9 · Walls ${fast}`,
    `Jan 31, 2027, 2:05 PM 小明 · Level 2 · Walls Chosen seed ${slow}`,
  ]);
  await visit.sees(visit.page.getByRole("img", { name: "Over 2 games" }));
  await visit.sees(visit.page.getByRole("button", { name: `Level 9 · Walls ${fast}` }));
  await visit.click(`Level 2 · Walls ${slow}`);
  await rowsOf(visit, "Top ten").toEqual([`1 小明 Jan 31, 2027 Chosen seed ${slow}`]);

  const games = (await entriesOf(await downloaded(visit, "Back up"))).filter(({ score }) => score);
  const proved = await Promise.all(games.map(({ replay }) => verifyReplay(replay)));
  expect(proved.map(({ score }) => score)).toEqual([fast, slow]);
  const links = await visit.page.locator(".history a").all();
  expect(await Promise.all(links.map((link) => link.getAttribute("href"))))
    .toEqual([`#/replay/${games[1].score.id}`, `#/race/${games[1].score.id}`]);

  await visit.click("Games");
  await visit.click("Resume");
  await visit.eventually(() => visit.state()).toEqual(interrupted);
});

test("two tabs keep both their scores, and each shows the other's", async () => {
  const first = await browser.open(wallsAt(5));
  const second = await newVisit(first.page.context(), first.url);
  await second.go(wallsAt(5));
  await Promise.all([crash(first), crash(second)]);
  const field = await second.sees(second.page.getByLabel("Your name"));
  await giveName(first, "One");
  await second.sees(second.page.locator(".lobby").getByText("One", { exact: true }));
  expect(await field.inputValue()).toBe("");
  await giveName(second, "Two");
  for (const { page } of [first, second]) {
    const names = async () => (await page.locator(".lobby bdi").allTextContents()).sort();
    await first.eventually(names).toEqual(["One", "Two"]);
  }
});

test("a game is kept if it restarts in the instant that it ends", async () => {
  const visit = await browser.open(wallsAt(5), SMALL);
  await visit.page.evaluate(() => {
    const press = (code) => dispatchEvent(new KeyboardEvent("keydown", { code }));
    while (coil.state().phase !== "over") press("ArrowUp");
    press("KeyR");
  });
  await stored(visit, "replays").toHaveLength(1);
  await stored(visit, "unfinished").toEqual([]);
});

test("with storage blocked the game plays, says so, and its scores can still be backed up", async () => {
  const visit = await browser.open(wallsAt(5), {
    ...SMALL,
    init: () => {
      for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
        Object.defineProperty(globalThis, name, {
          get() {
            throw new DOMException("denied", "SecurityError");
          },
        });
      }
    },
  });
  const score = await crash(visit);
  await giveName(visit, "Ann");
  await visit.sees("This browser blocks storage");
  await visit.click("Back them up");
  await rowsOf(visit, "Top ten").toEqual([expect.stringContaining("1 Ann")]);
  expect(await entriesOf(await downloaded(visit, "Back up")))
    .toMatchObject([{ score: { name: "Ann", score }, replay: { score } }]);
});

test("a tab that a newer Coil has overtaken says so, and can still back up its games", async () => {
  const visit = await browser.open(wallsAt(5), SMALL);
  await visit.page.evaluate(() =>
    new Promise((onsuccess) => Object.assign(indexedDB.open("coil", 1000), { onsuccess }))
      .then(({ target }) => target.result.close())
  );
  const score = await crash(visit);
  await visit.sees("A newer Coil has your scores. Reload");
  await visit.click("Back them up");
  const backup = await downloaded(visit, "Back up");
  expect((await entriesOf(backup)).at(-1)).toMatchObject({ score: { score }, replay: { score } });
  await pickFile(visit, "Restore", backup);
  await visit.sees("A newer Coil has your scores. Games added: 0.");
});

test("full storage is reported, and takes what it refused once there is room", async () => {
  const visit = await browser.open(undefined, SMALL);
  // Chromium goes by the room that it found at the first write, so nothing may be written yet.
  await visit.page.route("**/api/scores?*", () => {});
  await visit.go("#/scores");
  await visit.sees("No games of Classic yet");
  const cdp = await visit.page.context().newCDPSession(visit.page);
  const origin = new URL(visit.url).origin;
  await cdp.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await visit.go(wallsAt(5));
  await crash(visit);
  await visit.sees("Storage is full");
  await giveName(visit, "Ann");
  await stored(visit, "scores").toEqual([]);

  await cdp.send("Storage.overrideQuotaForOrigin", { origin });
  await visit.click("Play again");
  await crash(visit);
  const kept = { score: { name: "Ann", hasReplay: true } };
  await stored(visit, "scores").toMatchObject([kept, kept]);
  await visit.eventually(() => visit.page.getByText("Storage is full").count()).toBe(0);
});

test("a game too long for a replay keeps its score, and says so", async () => {
  const visit = await browser.open(undefined, SMALL);
  // No test can play 10⁸ steps by hand, so the page is served with a lower limit.
  await visit.page.route("**/*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replace("steps:1e8", "steps:5"),
    });
  });
  await visit.go(wallsAt(5));
  const score = await crash(visit);
  await visit.sees("too long for a replay");
  await stored(visit, "scores").toMatchObject([{ score: { score, hasReplay: false } }]);
  await stored(visit, "replays").toEqual([]);
});

test.each([[320, 568], [844, 390]])("the result fits %i × %i", async (width, height) => {
  const visit = await browser.open(`${wallsAt(5)}&seed=1`, { viewport: { width, height } });
  await crash(visit);
  await visit.sees(visit.page.getByLabel("Your name"));
  const fits = await visit.page.locator(".result").evaluate((panel) => {
    const { left, right, bottom } = panel.getBoundingClientRect();
    return [
      panel.scrollHeight <= panel.clientHeight,
      left >= 0,
      right <= innerWidth,
      bottom <= innerHeight,
    ];
  });
  expect(fits).toEqual([true, true, true, true]);
});
