import { Buffer } from "node:buffer";
import { expect, test } from "vitest";
import { levelText } from "../../../web/engine/binding/tiles/campaign.ts";
import { writeLevel } from "../../../web/engine/binding/tiles/level.ts";
import { readLevel } from "../../../web/engine/binding/tiles/read_level.ts";
import { backupText, entriesOf, NOON_MS } from "../../scores/kept_games.ts";
import { newVisit, useBrowser } from "../../support/browser.ts";
import { downloaded, pickFile } from "../../support/device.ts";
import { drag, expectDraft, openDraft, paste, ROOM, storedDrafts } from "./editing.ts";

const browser = useBrowser();

const openFile = ({ page }, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });

test("the home screen leads to a new level, which is kept from its first change", async () => {
  const visit = await browser.open("#/");
  await (await visit.sees("Level editor")).click();
  await visit.sees("Ready to play · 15 × 15");
  expect(await storedDrafts(visit)).toEqual([]);
  await visit.press("*", "ArrowUp", "Space");
  await visit.eventually(() => storedDrafts(visit)).toHaveLength(1);
  await visit.go("#/editor");
  await visit.page.reload();
  await visit.sees("Food: 2");
  await visit.go("#/scores");
  const kept = (await entriesOf(await downloaded(visit, "Back up"))).filter(({ kind }) => kind);
  expect(kept.map(({ text }) => text)).toEqual(await storedDrafts(visit));
});

test("drafts are renamed, duplicated, deleted and brought back", async () => {
  const visit = await openDraft(browser);
  await visit.click("My levels");
  await visit.sees("5 × 4");
  await visit.click("Rename");
  await visit.page.getByLabel("Name", { exact: true }).fill("<b>Maze");
  await visit.press("Enter");
  await visit.sees("<b>Maze");
  await visit.wait(200);
  await visit.click("Duplicate");
  await visit.sees("Copy of <b>Maze");
  await visit.click("Delete");
  await visit.eventually(() => storedDrafts(visit)).toEqual([`name: <b>Maze\n${ROOM}`]);
  await visit.click("Undo");
  await visit.eventually(() => storedDrafts(visit)).toHaveLength(2);
  await visit.click("<b>Maze");
  await visit.eventually(() => visit.page.title()).toBe("<b>Maze · Level editor · Coil");
});

test("two tabs follow each other, and an unsaved change is not lost to the other's", async () => {
  const first = await openDraft(browser);
  const second = await newVisit(first.page.context(), first.url);
  await second.page.goto(first.page.url());
  await second.sees("Ready to play");
  await drag(second, [[1, 1]]);
  await first.sees("Changed in another tab");
  await drag(first, [[2, 1]]);
  await expectDraft(first, "S..../.##../..*../....E");

  // A large map waits for a pause before it is saved.
  await first.page.getByLabel("Height").fill("1000");
  await first.page.getByLabel("Width").fill("1000");
  await second.sees("Changed in another tab");
  await first.press("Enter");
  await drag(second, [[3, 1]]);
  await first.sees("That version is in My levels");
  await first.eventually(async () => (await storedDrafts(first)).map(({ length }) => length).sort())
    .toEqual([1_001_000, ROOM.length]);
});

test("files open as people save them, and save as the level's text", async () => {
  const visit = await browser.open("#/editor/drafts");
  const text = "\ufeffName: 迷宫\r\n\r\nS *\r\n#\r\n  E\r\n";
  const utf16 = Buffer.from(text, "utf16le");
  for (const bytes of [Buffer.from(text), utf16, Buffer.from(utf16).swap16()]) {
    await visit.go("#/editor/drafts");
    await visit.sees("Open a file");
    await openFile(visit, bytes);
    await visit.sees("Ready to play · 3 × 3");
  }
  await visit.click("Share");
  const saved = "name: 迷宫\nS.*\n#..\n..E\n";
  expect(await downloaded(visit, "Save as a file")).toBe(saved);
  expect(await storedDrafts(visit)).toEqual([saved]);
});

test("a bad file says why, and a fault is mended where it stands", async () => {
  const visit = await browser.open("#/editor/drafts");
  await visit.sees("Open a file");
  await openFile(visit, Buffer.alloc(2 * 2 ** 20 + 1, "."));
  await visit.sees("It is over 2 MiB");
  await openFile(visit, Buffer.from(ROOM, "utf16le"));
  await visit.sees("It is not text");
  await visit.press("Escape");
  await openFile(visit, Buffer.from("author: Zoë\nS.E\n...\n...", "latin1"));
  await visit.sees("in another encoding");
  await visit.press("Escape");
  const dataTransfer = await visit.page.evaluateHandle(() => {
    const files = new DataTransfer();
    files.items.add(new File(["ms: 50\r\nS..\r\n.?.\r\n..E"], "dropped.txt"));
    return files;
  });
  await visit.page.dispatchEvent("main", "drop", { dataTransfer });
  await visit.sees(/dropped.txt.*Line 3, column 2/);
  await visit.press("x");
  await visit.click("Open");
  await expectDraft(visit, "ms: 50/S../.x./..E");
  await visit.sees("Ready to play");
  await paste(visit, "hello");
  await visit.sees("Line 1, column 1");
  expect(await storedDrafts(visit)).toHaveLength(1);
});

test("a backup's text that is no level can be mended", async () => {
  const visit = await browser.open("#/scores");
  const level = { kind: "level", id: "l1", name: "", text: "S.E\n...\n..?", changedAtMs: NOON_MS };
  await pickFile(visit, "Restore", await backupText([level]));
  await visit.sees("added: 1");
  await visit.go("#/editor");
  await visit.sees("Line 3, column 3");
  await visit.press("*");
  await visit.click("Open");
  await visit.sees("Ready to play · 3 × 3 · Food: 1");
});

test("an address opens one copy of a built-in level, and a damaged one says so", async () => {
  const visit = await browser.open("#/editor?level=1-2");
  await visit.sees("Ready to play");
  const copy = writeLevel(readLevel(await levelText("1-2")));
  await visit.eventually(() => storedDrafts(visit)).toEqual([copy]);
  await visit.page.reload();
  await visit.go("#/editor?level=1-2");
  await visit.sees("Ready to play");
  expect(await storedDrafts(visit)).toEqual([copy]);
  await visit.go("#/editor?level=v1.AAAA");
  await visit.sees("cut short or damaged");
});
