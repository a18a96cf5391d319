// What a released Coil left in a browser must open in every later one. The sample is never edited:
// a new format gets a sample of its own beside it.

import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { useBrowser } from "../../support/browser.ts";
import { serve } from "../../support/cli.ts";
import { pickFile, rowsOf, SMALL, wallsAt } from "../../support/device.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const SAMPLE = JSON.parse(read("samples/device.version-1.json"));

const browser = useBrowser();

let server;
beforeAll(async () => void (server = await serve(["--rate-limit", "0"])));
afterAll(() => server.stop());

/** Runs in the page, and uses nothing of Coil's. */
async function store(sample) {
  for (const [key, text] of Object.entries(sample.localStorage)) localStorage.setItem(key, text);
  for (const { name, version, stores } of sample.databases) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const { name, keyPath, indexes, records } of stores) {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const [name, path] of Object.entries(indexes)) store.createIndex(name, path);
        for (const [key, value] of Object.entries(records)) {
          store.put(value, keyPath ? undefined : key);
        }
      }
    };
    await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
    request.result.close();
  }
}

/** The browser asks for Chinese, so every English text shows that the stored language holds. */
async function returningVisit(hash, url = browser.host.url) {
  const settings = { url, locale: "zh-TW", timezoneId: "UTC" };
  const visit = await browser.open("manifest.webmanifest", settings);
  await visit.page.evaluate(store, SAMPLE);
  await visit.go(hash);
  return visit;
}

async function seesEnd(visit, end) {
  await visit.reaches("playing");
  await visit.press("End");
  await visit.eventually(() => visit.state()).toMatchObject({ ...end, phase: "over" });
}

test("scores are listed and ranked, and their replays play", async () => {
  const visit = await returningVisit("#/scores");
  await rowsOf(visit, "Top ten").toEqual([
    "1 贪吃蛇高手 Options unknown Imported 655",
    "2 小明 Options unknown Imported 120",
    "3 Ann Level 9 · Walls · Mar 26, 2026 28",
    "4 abc Options unknown Imported 13",
    "5 小明 Level 2 · Walls · Mar 26, 2026 1",
  ]);
  await rowsOf(visit, "History").toHaveLength(5);
  await visit.click("Watch the game that scored 28");
  await seesEnd(visit, { score: 28, step: 11 });
});

test("a stored best is the one that a new game's splits are taken from", async () => {
  const visit = await returningVisit(wallsAt(9));
  await (await visit.sees(visit.page.locator(".timer-chip"))).click();
  await visit.sees(visit.page.getByRole("rowheader", { name: "28" }));
});

test("an old score file that was imported is known again", async () => {
  const visit = await returningVisit("#/scores");
  await pickFile(visit, "Import old scores", read("../../scores/old_files/samples/simplified.dat"));
  await (await visit.sees(visit.page.getByLabel("GBK"))).check();
  await visit.click("Import 3");
  await visit.sees("Games added: 0. Already here: 3.");
});

test("an unfinished game resumes", async () => {
  const visit = await returningVisit("#/");
  await visit.click("Resume");
  await visit.eventually(() => visit.state())
    .toMatchObject({ phase: "paused", step: 4, score: 11, heading: "right" });
});

test("settings hold", async () => {
  const visit = await returningVisit("#/settings");
  const { page } = visit;
  for (const name of ["English", "75%", "Arrow pad", "Dark", "Red", "Blue"]) {
    await visit.sees(page.getByRole("button", { name, exact: true, pressed: true }));
  }
  const switches = {
    "Sound effects": false,
    "Left-handed layout": true,
    "Timer with splits": true,
  };
  for (const [name, checked] of Object.entries(switches)) {
    await visit.sees(page.getByRole("switch", { name, checked }));
  }
  expect(await page.getByLabel("Volume").inputValue()).toBe("0.3");
  await visit.sees(page.getByRole("group", { name: "Restart" }).getByLabel("Remove T"));
  await visit.click("Games");
  await visit.sees(page.locator(`a[href="${wallsAt(9)}"]`));
});

test("a score that waited is sent, and one that was sent is remembered", async () => {
  const visit = await returningVisit("#/leaderboard/classic?level=9&walls=true", server.url);
  await visit.sees(visit.page.getByRole("row", { name: /^1 Ann You .* 28/ }));

  const asked = [];
  visit.page.on("request", (request) => asked.push(new URL(request.url()).searchParams.get("own")));
  await visit.go("#/leaderboard/classic?level=2&walls=true");
  await visit.eventually(() => asked).toContain("1");
  await visit.go("#/replay/tu67aghfazxz");
  await visit.click("Sent");
  // This server has given the id to another game.
  await visit.sees("This game was sent, but is no longer on the leaderboard.");
});

test("a shared link plays", async () => {
  await seesEnd(await browser.open(SAMPLE.link, SMALL), { score: 1, step: 11 });
});
