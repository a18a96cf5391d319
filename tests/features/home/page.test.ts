import { expect, test } from "vitest";
import { dailyChallenge, DAY_MS, utcDate } from "../../../web/engine/daily.ts";
import { MODES } from "../../../web/engine/mod.ts";
import { aScore, backupText, NOON_MS } from "../../scores/kept_games.ts";
import { newVisit, useBrowser } from "../../support/browser.ts";
import { crash, pickFile, stored, wallsAt } from "../../support/device.ts";

const browser = useBrowser();

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

const offer = (visit) =>
  visit.eventually(async () =>
    (await visit.page.locator(".offer").allInnerTexts()).join().replace(/\s+/g, " ").trim()
  );

test.each(["en-US", "zh-CN", "zh-TW"])(
  "in %s, one Play is above the fold, and twelve games fit two phone screens",
  async (locale) => {
    const visit = await browser.open("", { ...PHONE, locale });
    const { page } = visit;
    const play = await (await visit.sees(page.locator(".primary"))).boundingBox();
    expect(play.y + play.height).toBeLessThan(320);
    expect(await page.locator(".primary").count()).toBe(1);
    expect(await page.locator(".game-card canvas").count()).toBe(MODES.length);
    expect(await page.locator(".game-group:not(:has(.game-card))").count()).toBe(0);
    const longTaglines = await page.locator(".game-card p").evaluateAll((all) =>
      all.filter((each) => each.offsetHeight > 20).map((each) => each.textContent)
    );
    expect(longTaglines).toEqual([]);

    expect(await page.evaluate(() => document.documentElement.scrollHeight))
      .toBeLessThanOrEqual(1280);

    await page.setViewportSize({ width: 320, height: 568 });
    expect((await page.locator(".masthead").boundingBox()).height).toBeLessThan(50);
    await page.evaluate(() => document.documentElement.style.fontSize = "200%");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect((await page.locator(".masthead nav").boundingBox()).height).toBeLessThan(50);
  },
);

test("all its files are asked for before the app arrives, and pictures move nothing", async () => {
  const visit = await browser.open(undefined, PHONE);
  const { page } = visit;
  const [app, core] = [Promise.withResolvers(), Promise.withResolvers()];
  await page.route("**/app-*.js", (route) => app.promise.then(() => route.continue()));
  await page.route("**/*.wasm", (route) => core.promise.then(() => route.continue()));
  const asked = new Set();
  page.on("request", (request) => request.url().includes("/assets/") && asked.add(request.url()));
  await page.goto(visit.url, { waitUntil: "commit" });
  await page.locator("link[href$='.wasm']").waitFor({ state: "attached" });
  const early = await page.locator("head [href], head [src]")
    .evaluateAll((all) => all.map((each) => each.href ?? each.src));
  app.resolve();

  const places = () =>
    page.locator(".carry-on, .daily-card, .game-card")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  await visit.sees("Start here");
  const before = await places();
  core.resolve();
  await visit.sees(page.locator(".game-card canvas[width]"));
  await visit.sees("Start a streak");
  expect(await places()).toEqual(before);
  expect([...asked].filter((url) => !early.includes(url))).toEqual([]);
  expect([...asked].filter((url) => url.includes("pilot"))).toEqual([]);
});

test("one tap leads to a first game, and later to the last one played, but not one watched", async () => {
  const visit = await browser.open("", PHONE);
  await offer(visit).toBe("Start here Classic Easy to pick up Play");
  await visit.click("Play");
  await visit.reaches("ready");

  await visit.go(wallsAt(2));
  await visit.sees(visit.page.getByRole("button", { name: "2", pressed: true }));
  const score = await crash(visit);
  await stored(visit, "scores").toHaveLength(1);
  await visit.go("#/");
  await (await visit.sees(visit.page.locator("a[href^='#/watch']"))).click();
  await visit.reaches("playing");
  await visit.click("All games");
  await offer(visit).toBe(`Your best: ${score} Classic Level 2 · Walls Play again`);
  await visit.click("Play again");
  await visit.eventually(() => visit.page.url()).toContain(wallsAt(2));
});

test("the newest unfinished game resumes in one tap, and the others are listed", async () => {
  const first = await browser.open(wallsAt(1), PHONE);
  await first.press("ArrowUp", "Escape");
  await stored(first, "unfinished").toHaveLength(1);
  await first.wait(50);
  const second = await newVisit(first.page.context(), first.url);
  await second.go(wallsAt(2));
  await second.press("ArrowUp", "ArrowUp", "Escape");
  await stored(second, "unfinished").toSatisfy((games) =>
    games.some((game) => game.replay.steps === 2)
  );

  const visit = await newVisit(first.page.context(), first.url);
  await visit.go("#/");
  await offer(visit).toMatch(/^Unfinished Classic Score so far: \d+ Resume$/);
  await visit.click("Unfinished games");
  await visit.click("Discard", visit.page.locator(".unfinished li", { hasText: "Level 1" }));
  await stored(visit, "unfinished").toHaveLength(1);
  await visit.press("Escape");
  await visit.click("Resume");
  await visit.eventually(() => visit.state()).toMatchObject({ phase: "paused", step: 2 });
});

test("a streak comes back with a backup, and ends when a day is missed", async () => {
  const games = [0, 1, 2, 3].map((daysAgo) => {
    const daily = utcDate(NOON_MS - daysAgo * DAY_MS);
    const { mode, options } = dailyChallenge(daily);
    // The second is played at 05:00 on the next day, and the last at 06:00, which is too late.
    const playedAtMs = Date.parse(daily) + [11, 29, 0, 30][daysAgo] * 3_600_000;
    return { score: aScore({ id: `a${daysAgo}`, mode, options, daily, playedAtMs }) };
  });
  const visit = await browser.open("#/scores", { ...PHONE, time: NOON_MS });
  await pickFile(visit, "Restore", await backupText(games));
  await visit.sees("Games added: 4.");
  await visit.go("#/");
  await visit.sees("3-day streak");
  await visit.sees("Your best today: 13");
  await visit.page.clock.fastForward(DAY_MS);
  await visit.eventually(() => visit.page.locator(".daily-best").count()).toBe(0);
  await visit.sees("3-day streak");
  await visit.page.clock.fastForward(DAY_MS);
  await visit.sees("Start a streak");
});
