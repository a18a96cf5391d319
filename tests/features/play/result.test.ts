import { expect, test } from "vitest";
import { dailyChallenge, DAY_MS, utcDate } from "../../../web/engine/daily.ts";
import { aScore, backupText, NOON_MS } from "../../scores/kept_games.ts";
import { PHONE, useBrowser } from "../../support/browser.ts";
import { crash, pickFile, rowsOf, stored, wallsAt } from "../../support/device.ts";

const browser = useBrowser();

const fieldOf = (visit) => visit.sees(visit.page.getByLabel("Your name"));
function keepsNames(visit, ...names) {
  const row = (name) => expect.objectContaining({ score: expect.objectContaining({ name }) });
  return stored(visit, "scores").toEqual(expect.arrayContaining(names.map(row)));
}

test("typing names a score without a click, and is no command; late steering and R are no name", async () => {
  const visit = await browser.open(wallsAt(5));
  const { keyboard } = visit.page;
  const settings = () => visit.page.evaluate(() => ({ ...localStorage }));
  await crash(visit);
  const field = await fieldOf(visit);
  const before = await settings();
  await keyboard.type("Tom\n");
  await keepsNames(visit, "Tom");
  expect((await visit.state()).phase).toBe("over");
  await visit.eventually(settings).toEqual({ ...before, "coil.1.name": '"Tom"' });
  await visit.press("Enter");
  await visit.reaches("ready");

  await crash(visit);
  await fieldOf(visit);
  await keyboard.type("wasdewd");
  expect(await field.inputValue()).toBe("Tom");
  await visit.wait(600);
  await keyboard.type("rob\n");
  await keepsNames(visit, "Tom", "rob");
  await keyboard.type("ada\n");
  await keepsNames(visit, "Tom", "ada");
  await keyboard.type("oops");
  await visit.press("Escape");
  await keepsNames(visit, "Tom", "ada");
  await visit.press("r");
  await visit.wait(600);
  await visit.reaches("ready");
});

test("steering letters begin a name at once, unless the game was steered by letters", async () => {
  const visit = await browser.open(wallsAt(5));
  await crash(visit);
  await fieldOf(visit);
  await visit.page.keyboard.type("sam\n");
  await keepsNames(visit, "sam");
  await visit.press("Enter");
  await visit.reaches("ready");

  await visit.press("w");
  await visit.wait(20_000);
  await fieldOf(visit);
  await visit.wait(600);
  await visit.page.keyboard.type("ad\n");
  await visit.reaches("ready");
  await keepsNames(visit, "sam");
  expect(await visit.page.evaluate(() => localStorage["coil.1.name"])).toBe('"sam"');
});

test("a name is kept however the player leaves, a bad one loses nothing, and any score can be renamed", async () => {
  function init() {
    globalThis.requests = 0;
    StorageManager.prototype.persist = () => Promise.resolve(++globalThis.requests);
  }
  const visit = await browser.open(wallsAt(5), { ...PHONE, reducedMotion: "reduce", init });
  const { page } = visit;
  const askedToPersist = () => page.evaluate(() => globalThis.requests);
  expect(await askedToPersist()).toBe(0);
  await crash(visit);
  const field = await fieldOf(visit);
  await visit.eventually(askedToPersist).toBe(1);
  expect(await field.evaluate((field) => field === document.activeElement)).toBe(false);
  await field.fill("Ann");
  await field.fill("Ann of the Seven Hills");
  await visit.sees("A name can have at most 15 characters. Kept as Ann.");
  await visit.click("Play again");
  await crash(visit);
  expect(await (await fieldOf(visit)).inputValue()).toBe("Ann");
  await stored(visit, "scores").toHaveLength(2);
  // The page is gone before the database has taken the name.
  await page.evaluate(() => IDBObjectStore.prototype.put = () => new Promise(() => {}));
  await field.fill("Bo");
  await page.reload();
  await visit.go("#/scores");
  await keepsNames(visit, "Ann", "Bo");

  const row = await visit.sees(page.locator(".history tr", { hasText: "Ann" }));
  await row.getByRole("button", { name: "Rename" }).click();
  await page.keyboard.type("Cy\n");
  await rowsOf(visit, "Top ten").toContainEqual(expect.stringContaining(" Cy "));
  await keepsNames(visit, "Cy", "Bo");
  expect(await page.evaluate(() => localStorage["coil.1.name"])).toBe('"Bo"');

  await visit.go(wallsAt(2));
  await visit.click("Scores");
  await visit.sees("No score with these options");
  await visit.go("#/");

  await visit.click("My scores");
  await visit.click("Delete…");
  await visit.click("Delete all (2)");
  await visit.sees("No games of Classic yet");
  await visit.eventually(() => page.evaluate(() => document.activeElement.tagName)).toBe("MAIN");
});

test("a daily is compared with that day's games, and shared as practice if it was", async () => {
  const time = [0, 1, 2].map((days) => NOON_MS + days * DAY_MS)
    .find((timeMs) => dailyChallenge(utcDate(timeMs)).mode === "turbo");
  const daily = utcDate(time);
  const { mode, options } = dailyChallenge(daily);
  const visit = await browser.open("#/scores", { time });
  const backup = await backupText([
    { setting: "speed", value: 0.75 },
    { score: aScore({ id: "other-world", mode, options, score: 900 }) },
    { score: aScore({ id: "same-day", mode, options, score: 40, daily }) },
  ]);
  await pickFile(visit, "Restore", backup);
  await visit.sees("Games added: 2.");
  await visit.go(`#/daily/${daily}`);
  await visit.reaches("ready");
  await visit.press("Enter");
  while ((await visit.state()).phase !== "over") await visit.page.clock.fastForward(240);
  await visit.sees("Your best of the day is 40");
  await visit.click("Share link");
  const line = await visit.sees(visit.page.getByLabel("Your result"));
  expect(await line.inputValue()).toContain("· Practice): I scored");
});

test("a later state of an unfinished game replaces it and keeps its name, but a finished one stands", async () => {
  const visit = await browser.open("#/scores");
  async function restore(fields, report) {
    await pickFile(visit, "Restore", await backupText([{ score: aScore(fields) }]));
    await visit.sees(report);
  }
  await restore({ score: 20, name: "Ann", unfinished: true }, "Games added: 1.");
  await restore({ score: 30, name: "Bo" }, "Already here: 1.");
  await rowsOf(visit, "History").toEqual([expect.stringMatching(/Ann · Level 6 · Wrap 30$/)]);
  await visit.page.reload();
  await restore({ score: 40, playedAtMs: NOON_MS + 1 }, "Already here: 1.");
  await stored(visit, "scores").toMatchObject([{ score: { name: "Ann", score: 30 } }]);
});
