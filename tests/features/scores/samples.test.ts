// What a released Coil left in a browser must open in every later one. A sample is never edited:
// a new format gets one of its own beside it.

import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { makeRoom } from "../../../web/rooms/requests.ts";
import { useBrowser } from "../../support/browser.ts";
import { serve } from "../../support/cli.ts";
import { downloaded, pickFile, rowsOf, SMALL, wallsAt } from "../../support/device.ts";
import { expectDraft } from "../editor/editing.ts";
import { editorOf } from "../lab/support.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const [FIRST, SECOND] = [1, 2].map((version) =>
  JSON.parse(read(`samples/device.version-${version}.json`))
);

const browser = useBrowser();

let server;
beforeAll(async () => void (server = await serve(["--rate-limit", "0"])));
afterAll(() => server.stop());

/** Runs in the page, and uses nothing of Coil's. */
async function store(sample) {
  Object.assign(localStorage, sample.localStorage);
  Object.assign(sessionStorage, sample.sessionStorage);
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

async function openWith(sample, hash, settings) {
  const visit = await browser.open("manifest.webmanifest", { timezoneId: "UTC", ...settings });
  await visit.page.evaluate(store, sample);
  await visit.go(hash);
  return visit;
}

async function seesEnd(visit, end) {
  await visit.reaches("playing");
  await visit.press("End");
  await visit.eventually(() => visit.state()).toMatchObject({ ...end, phase: "over" });
}

describe("version 1", () => {
  /** The browser asks for Chinese, so every English text shows that the stored language holds. */
  const returningVisit = (hash, url) => openWith(FIRST, hash, { url, locale: "zh-TW" });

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
    await pickFile(
      visit,
      "Import old scores",
      read("../../scores/old_files/samples/simplified.dat"),
    );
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
    visit.page.on(
      "request",
      (request) => asked.push(new URL(request.url()).searchParams.get("own")),
    );
    await visit.go("#/leaderboard/classic?level=2&walls=true");
    await visit.eventually(() => asked).toContain("1");
    await visit.go("#/replay/tu67aghfazxz");
    await visit.click("Sent");
    // This server has given the id to another game.
    await visit.sees("This game was sent, but is no longer on the leaderboard.");
  });

  test("a shared link plays", async () => {
    await seesEnd(await browser.open(FIRST.link, SMALL), { score: 1, step: 11 });
  });
});

describe("version 2", () => {
  /** An hour after the sample was made. */
  const time = Date.UTC(2026, 11, 31, 4, 32);
  const returningVisit = (hash, url) => openWith(SECOND, hash, { url, time });

  test("a level of one's own has its time, and a replay that plays", async () => {
    const visit = await returningVisit("#/scores/trial");
    await rowsOf(visit, "History").toEqual([expect.stringMatching(/3:32.AM Zoë · 小径.* 0\.600/)]);
    await visit.click(/^Watch the game/);
    await seesEnd(visit, { status: "won", score: 29_400, step: 5 });
  });

  test("a name that the database never got is taken up", async () => {
    const visit = await returningVisit("#/scores/remix");
    await rowsOf(visit, "Top ten").toEqual([expect.stringMatching(/^1 小明 .* 1$/)]);
  });

  test("a draft opens, with the wall that was set aside as its tab closed", async () => {
    const visit = await returningVisit("#/editor");
    const level = read("../../games/trial/samples/level.txt").toString().trimEnd();
    await visit.sees("Ready to play");
    await expectDraft(visit, level.replace("#*#.......#", "#*#..#....#"));
  });

  test("the lab opens on the last bot and game", async () => {
    const visit = await returningVisit("#/lab");
    await visit.sees(editorOf(visit).getByText("向上"));
    expect(await editorOf(visit).locator(".cm-line").allTextContents())
      .toEqual(["// 向上", 'const move = () => "up";', ""]);
    expect(await visit.page.getByRole("combobox", { name: "Game" }).inputValue()).toBe("rush");
  });

  test("an unfinished race resumes with its ghost", async () => {
    const visit = await returningVisit("#/");
    await visit.click("Resume");
    await visit.eventually(() => visit.state())
      .toMatchObject({ phase: "paused", step: 4, score: 19, heading: "up" });
    await visit.sees(visit.page.locator(".ghost-chip", { hasText: "19" }));
  });

  test("a tab that names its game resumes it unasked", async () => {
    const sample = { ...SECOND, sessionStorage: { "coil.1.unfinished": "2ri15olndezik" } };
    const { raceLink } = SECOND.databases[0].stores.at(-1).records["2ri15olndezik"];
    const visit = await openWith(sample, raceLink, { time });
    await visit.eventually(() => visit.state()).toMatchObject({ phase: "paused", step: 4 });
  });

  test("settings hold", async () => {
    const visit = await returningVisit("#/settings");
    const { page } = visit;
    await visit.sees(page.getByRole("button", { name: "Smooth", pressed: true }));
    await visit.sees(page.getByRole("switch", { name: "Turn wide boards", checked: false }));
    await visit.go("#/play/trial?level=1-1");
    await visit.sees(page.getByRole("button", { name: "No ghost", pressed: true }));
  });

  test("a score that waited is sent with its key", async () => {
    const visit = await returningVisit("#/leaderboard/classic?level=2&walls=true", server.url);
    await visit.sees(visit.page.getByRole("row", { name: /^1 Zoë You .* 5/ }));
    await visit.sees(
      visit.page.getByLabel("Always send a new best").and(visit.page.locator(":checked")),
    );
    const headers = { Authorization: "Bearer 425c9135ff1531b017fffd8e482696ac" };
    expect(await (await fetch(`${server.url}api/sent`, { headers })).json())
      .toMatchObject({ entries: [{ name: "Zoë", score: 5 }] });
  });

  test("a room is entered under the same name and keys", async () => {
    await makeRoom({ page: server.url, code: "KMPNJ" }, { mode: "party", options: {} });
    const visit = await returningVisit("#/", server.url);
    const said = [];
    visit.page.on(
      "websocket",
      (socket) => socket.on("framesent", ({ payload }) => said.push(JSON.parse(payload))),
    );
    await visit.go("#/room/KMPNJ");
    await visit.eventually(() => said[0]).toMatchObject({
      name: "Zoë",
      playerKey: "a70d910ed9a96a8413881192e8ddebd9",
      hostKey: "H3hVSe3aNPGanLA-h1fs4poFyeTehqkT",
    });
  });

  test("a link to a round of Party plays", async () => {
    await seesEnd(await browser.open(SECOND.link, SMALL), { score: 1, step: 50 });
  });

  test("no database has a newer version, which would need a sample of its own", async () => {
    const visit = await returningVisit("#/scores");
    await downloaded(visit, "Back up");
    const made = await visit.page.evaluate(() => indexedDB.databases());
    expect(new Set(made))
      .toEqual(new Set(SECOND.databases.map(({ name, version }) => ({ name, version }))));
  });
});
