import { expect, test } from "vitest";
import { backupText, entriesOf, NOON_MS } from "../../scores/kept_games.ts";
import { useBrowser } from "../../support/browser.ts";
import { downloaded, pickFile } from "../../support/device.ts";

const browser = useBrowser();

const bot = { kind: "bot", id: "b1", name: "小明", text: "// one\r\n\u2028", changedAtMs: NOON_MS };
const level = { kind: "level", id: "l1", name: "", text: "", changedAtMs: NOON_MS - 1 };

test.each([
  [{ kind: "poem" }, /kind is "poem"/],
  [{ id: "A B" }, /id is "A B"/],
  [{ name: "n".repeat(61) }, /at most 60 characters/],
  [{ text: "t".repeat(100_001) }, /at most 100000 characters/],
  [{ changedAtMs: "noon" }, /changedAtMs is "noon"/],
])("a faulty document is refused with its cause (%#)", async (fault, message) => {
  await expect(entriesOf(await backupText([{ ...bot, ...fault }]))).rejects.toThrow(message);
});

test("the longest level fits a line, however it is escaped", async () => {
  const longest = { ...level, text: "\0".repeat(2 * 2 ** 20) };
  const [{ text }] = await entriesOf(await backupText([longest]));
  expect(text === longest.text).toBe(true);
});

test("restoring keeps both of two texts of one document, and adds nothing twice", async () => {
  const visit = await browser.open("#/scores");
  const edited = { ...bot, text: "// two", changedAtMs: NOON_MS + 1 };
  await pickFile(visit, "Restore", await backupText([bot, level]));
  await visit.sees("Bots and levels added: 2.");
  await pickFile(visit, "Restore", await backupText([edited, level]));
  await visit.sees("Bots and levels added: 1.");
  await pickFile(visit, "Restore", await backupText([bot, edited, level]));
  await visit.sees(/Already here: 0\.$/);

  await visit.page.reload();
  const kept = (await entriesOf(await downloaded(visit, "Back up"))).filter(({ kind }) => kind);
  expect(kept).toEqual([{ ...edited, id: expect.not.stringMatching(/^b1$/) }, bot, level]);
});
