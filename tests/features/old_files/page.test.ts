import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { aPlayedGame, aScore, backupText, entriesOf, NOON_MS } from "../../scores/kept_games.ts";
import { useBrowser } from "../../support/browser.ts";
import { downloaded, pickFile, rowsOf, SMALL, stored } from "../../support/device.ts";

const browser = useBrowser();

const open = (hash) => browser.open(hash, { ...SMALL, timezoneId: "Asia/Shanghai" });
const sample = (name) =>
  readFileSync(new URL(`../../scores/old_files/samples/${name}`, import.meta.url));

test("a backup restores whole, once, and a faulty one not at all", async () => {
  // More than one read of the history takes, and newest first, as a backup lists them.
  const games = [
    await aPlayedGame({ name: "=1+1", playedAtMs: NOON_MS + 1 }),
    ...Array.from({ length: 2100 }, (_, place) => ({
      score: aScore({ id: `g${place}`, score: place, playedAtMs: NOON_MS - place, name: "小明" }),
    })),
  ];
  const setting = { setting: "name", value: "Ann" };
  const backup = await backupText([setting, ...games]);
  const visit = await open("#/scores");

  await pickFile(visit, "Restore", backup.slice(0, -20));
  await visit.sees("It is cut short: its end is missing. Nothing was changed.");
  await stored(visit, "scores").toEqual([]);
  await pickFile(visit, "Restore", backup);
  await visit.sees("Games added: 2,101. Already here: 0.");
  await pickFile(visit, "Restore", backup);
  await visit.sees("Games added: 0. Already here: 2,101.");

  await visit.sees("1–10 of 2,101");
  await rowsOf(visit, "Top ten").toSatisfy((rows) =>
    rows.length === 10 && rows.every((row, place) => row.endsWith(`2,0${99 - place}`))
  );
  await visit.click("Oldest");
  await rowsOf(visit, "History").toEqual(["Mar 26, 2026, 7:59 PM 小明 · Level 6 · Wrap 2,099"]);

  const saved = await entriesOf(await downloaded(visit, "Back up"));
  expect(saved).toContainEqual(setting);
  expect(saved.filter(({ score }) => score)).toEqual(games);
  const csv = (await downloaded(visit, "Export CSV")).split("\r\n");
  expect(csv).toHaveLength(2103);
  expect(csv[1]).toMatch(/^"'=1\+1",classic,level=6 walls=true,\d+,2026-03-26,20:00:00,/);
});

test("a long history is deleted whole", async () => {
  const games = Array.from({ length: 600 }, (_, place) => ({ score: aScore({ id: `g${place}` }) }));
  const visit = await open("#/scores");
  await pickFile(visit, "Restore", await backupText(games));
  await visit.sees("1–10 of 600");
  await visit.click("Delete…");
  await visit.click("Delete all (600)");
  await stored(visit, "scores").toEqual([]);
});

test("Classic's old table asks for its encoding, imports once, and can be deleted", async () => {
  const visit = await open("#/scores");
  for (const report of ["Games added: 3. Already here: 0.", "Games added: 0. Already here: 3."]) {
    await pickFile(visit, "Import old scores", sample("simplified.dat"));
    await visit.sees("Choose the reading that looks right");
    expect(await visit.page.getByRole("button", { name: "Import", exact: true }).isDisabled()).toBe(
      true,
    );
    await visit.page.getByLabel("Big5").check();
    await visit.page.getByLabel("GBK").check();
    await visit.click("Import 3");
    await visit.sees(report);
  }
  await rowsOf(visit, "Top ten").toContain("1 贪吃蛇高手 Options unknown Imported 655");
  await rowsOf(visit, "History").toContain("No date 小明 · Options unknown Imported 120");
  expect(await visit.page.locator(".score-table a").count()).toBe(0);

  await pickFile(visit, "Import old scores", sample("truncated.dat"));
  await visit.sees("The file ends in the middle of record");
  await visit.click("Cancel");
  await visit.click("Delete…");
  await visit.click("Delete all (3)");
  await visit.sees("No games of Classic yet");
});

test("an import leads to its games, whose times are as written even where clocks skipped them", async () => {
  const visit = await browser.open("#/scores/rush", { ...SMALL, timezoneId: "America/New_York" });
  await pickFile(visit, "Import old scores", "2020/3/8 2:30:00 Score= 57\r\n");
  await visit.sees("Mar 8, 2020, 2:30 AM");
  await visit.click("Import 1");
  await rowsOf(visit, "History").toEqual(["Mar 8, 2020, 2:30 AM Imported 57"]);
  expect(visit.page.url()).toBe(`${visit.url}#/scores/orbs`);
  expect(await visit.page.locator(":focus").textContent()).toContain("Games added: 1.");
  expect(await downloaded(visit, "Export CSV")).toContain(",57,2020-03-08,02:30:00,");
});

test("a dropped Orbs history asks for its date order, and names a line that cannot be read", async () => {
  const visit = await open("#/scores/orbs");
  await visit.sees("No games of Orbs yet");
  const dataTransfer = await visit.page.evaluateHandle(() => {
    const text = "3/4/2020 14:05:09 Score= 57\r\n5/4/2020 9:00:00 Score= many\r\n";
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "anything.bin"));
    return transfer;
  });
  await visit.page.dispatchEvent("h1", "dragenter", { dataTransfer });
  await visit.sees("Drop a backup or an old score file");
  await visit.page.dispatchEvent("h1", "drop", { dataTransfer });

  await visit.sees("Day and month cannot be told apart");
  await visit.page.getByLabel("Month first").check();
  await visit.sees("Mar 4, 2020, 2:05 PM");
  await visit.page.getByLabel("Day first").check();
  await visit.sees("Line 2: its score must be a whole number");
  await visit.click("Import 1");
  await rowsOf(visit, "History").toEqual(["Apr 3, 2020, 2:05 PM Imported 57"]);
});
