import { expect, test } from "vitest";
import { MODES, openGame } from "../../../web/engine/mod.ts";
import { summarise } from "../../../web/features/lab/statistics.ts";
import { entriesOf } from "../../scores/kept_games.ts";
import { newVisit, PHONE, useBrowser } from "../../support/browser.ts";
import { downloaded } from "../../support/device.ts";
import { editorOf, openLab, runToEnd, write } from "./support.ts";

const browser = useBrowser();

const stepOf = (visit) => visit.eventually(async () => (await visit.state())?.step);
const alertOf = (visit) => visit.eventually(() => visit.page.getByRole("alert").allInnerTexts());

/** Ends in every game of Classic with walls, with a score that depends on the seed. */
const SWEEP = `function move({ heading, body: [[x, y]] }) {
  if (y < 9) return "up";
  if (heading === "up") return x === 0 ? "right" : "left";
  return x === (heading === "left" ? 0 : 19) ? "up" : "none";
}`;

async function sweptByLibrary(seed) {
  const move = new Function(`${SWEEP}; return move`)();
  const game = await openGame("classic", { walls: true }, { seed });
  while (game.status === "running") game.step(move(game.state()));
  const state = game.state();
  game.close();
  return state;
}

async function pilotScores() {
  const game = await openGame("classic", { walls: true }, { pilot: true });
  const scores = Array.from({ length: 100 }, (_, at) => {
    game.restart(at + 1);
    game.autopilot(10_000);
    return game.score;
  });
  game.close();
  return scores;
}

const shown = (summary) => Object.values(summary).map((each) => Math.round(10 * each) / 10);

test("the home screen leads to the lab, whose first bot plays every game", async () => {
  const visit = await openLab(browser);
  await visit.click("All games");
  await (await visit.sees("Bot lab")).click();
  for (const mode of MODES) {
    await visit.page.getByRole("combobox", { name: "Game" }).selectOption(mode);
    await visit.sees(visit.page.locator(`.board-room[data-mode=${mode}]`));
    await visit.click("One step");
    await visit.click("One step");
    await stepOf(visit).toBe(2);
  }
});

test("on a phone, running shows the board, and a fault its message", async () => {
  const visit = await openLab(browser, "#/lab", {
    ...PHONE,
    viewport: { width: 360, height: 640 },
  });
  const isInView = (selector) =>
    visit.eventually(() =>
      visit.page.locator(selector).evaluate((element) => {
        const { top, bottom } = element.getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight;
      })
    );
  await write(visit, "const move = () => 'none'");
  await visit.page.locator(".lab-log").scrollIntoViewIfNeeded();
  await isInView(".lab-board").toBe(false);
  await visit.page.getByRole("button", { name: "Run and watch" }).tap();
  await visit.reaches("playing");
  await isInView(".lab-board").toBe(true);

  await visit.click("Pause");
  await write(visit, "const move = () => oops");
  await visit.page.evaluate(() => scrollTo(0, 0));
  await visit.page.getByRole("button", { name: "Run", exact: true }).tap();
  await visit.sees("Stopped by an error");
  await isInView(".lab-fault").toBe(true);
});

test("a bot is not asked while its snake waits to return in Party", async () => {
  const visit = await openLab(browser, "#/lab/party?seconds=10&seed=1");
  await write(visit, "const move = ({ body: [[x, y]] }) => 'none'");
  expect(await runToEnd(visit)).toMatchObject({ step: 100 });
});

test("what was typed outlasts a reload that comes before storage has taken it", async () => {
  const visit = await openLab(browser);
  // A transaction that never ends stands for a slow disk.
  await visit.page.evaluate(() =>
    new Promise((resolve) => {
      indexedDB.open("coil-documents").onsuccess = ({ target }) => {
        const store = target.result.transaction("documents", "readwrite").objectStore("documents");
        const keepBusy = () => store.count().onsuccess = keepBusy;
        resolve(void keepBusy());
      };
    })
  );
  await write(visit, "// typed last");
  await visit.page.reload();
  await visit.sees("// typed last");
  await write(visit, "// typed later");
  await visit.page.reload();
  await visit.sees("// typed later");
  expect(await visit.page.evaluate(() => Object.keys(localStorage).join())).not.toMatch(
    /unwritten/,
  );
});

test("a bot plays the library's game, and prints as text", async () => {
  const visit = await openLab(browser, "#/lab/classic?walls=true&seed=5");
  await write(visit, `console.log("<b>", [1]);\n${SWEEP}`);
  expect(await runToEnd(visit)).toEqual({ ...await sweptByLibrary(5), phase: "over" });
  await visit.sees(visit.page.getByRole("log").getByText("<b> [1]"));

  await visit.page.getByLabel("Seed", { exact: true }).fill("4294967296");
  await alertOf(visit).toEqual(["A seed is a whole number from 0 to 4,294,967,295."]);
  await visit.page.getByLabel("Seed", { exact: true }).fill("6");
  await visit.reaches("ready");
  expect(await runToEnd(visit)).toMatchObject(await sweptByLibrary(6));
});

test("each fault stops the bot with its reason, and mended code runs", async () => {
  const visit = await openLab(browser);
  for (
    const [code, message] of [
      ["function move() {}", /^move returned undefined\. It must return one of "up", /],
      ["const move = () => 'thrust'", /^move returned "thrust"/],
      ["let all = [];\nconst move = () => { for (;;) all.push({}, []) }", /its 64 MiB|2 seconds/],
      ["const move = () => { for (;;); }", /Stopped after 2 seconds/],
      ["const move = () => 1 + move()", /too many calls/],
      ["const move = () =>\n\n  fetch('/')", /^Line 3\s+ReferenceError: 'fetch' is not defined$/],
    ]
  ) {
    await write(visit, code);
    await visit.press("Control+Enter");
    await alertOf(visit).toEqual([expect.stringMatching(message)]);
  }
  expect(await visit.page.locator(".cm-fault").innerText()).toContain("fetch");
  await write(visit, "const move = () => 'up'");
  await visit.click("One step");
  await stepOf(visit).toBe(1);
  await alertOf(visit).toEqual([]);
});

test("100 seeds give the library's figures, and open the worst game before its end", async () => {
  const visit = await openLab(browser, "#/lab/classic?walls=true");
  const games = await Promise.all(Array.from({ length: 100 }, (_, at) => sweptByLibrary(at + 1)));
  const summary = summarise(games.map(({ score }) => score));
  await write(visit, SWEEP);
  await visit.click("100 seeds");
  await visit.click("Play 100 seeds");
  const worst = games.findIndex(({ score }) => score === summary.worst);
  await visit.click(`Open the worst game (seed ${worst + 1})`);
  const column = async (place) =>
    (await visit.page.locator(`.lab-figures tbody td:nth-child(${place})`).allInnerTexts())
      .map((text) => Number(text.replace(",", "")));
  expect(await column(2)).toEqual([100, ...shown(summary)]);
  const ofPilot = [100, ...shown(summarise(await pilotScores()))];
  await visit.eventually(() => column(3)).toEqual(ofPilot);
  await stepOf(visit).toBe(games[worst].step - 10);
  expect(await runToEnd(visit)).toMatchObject(games[worst]);

  await write(visit, "const move = ({ step }) => step < 3 ? 'none' : oops");
  await visit.click("Play 100 seeds");
  await visit.click("Open that game");
  await visit.sees(visit.page.locator(".lab-fault"));
  await stepOf(visit).toBe(3);
});

test("code saves itself, follows to another tab, is in backups, and leaves the example as it was", async () => {
  const visit = await openLab(browser);
  await write(visit, "// move 小明");
  await visit.click("Rename");
  await visit.page.getByRole("dialog").getByLabel("Bot's name").fill("<i>Ann's");
  await visit.press("Enter");
  await editorOf(visit).press("End");
  await visit.page.keyboard.insertText("x".repeat(100_000));
  await alertOf(visit).toEqual([expect.stringContaining("at most 100,000 characters")]);

  const other = await newVisit(visit.page.context(), visit.url);
  other.eventually = visit.eventually;
  await other.go("#/lab");
  await other.sees("// move 小明");
  await write(other, "// newer");
  await visit.sees("// newer");
  await other.go("#/scores");
  expect((await entriesOf(await downloaded(other, "Back up"))).filter(({ kind }) => kind))
    .toMatchObject([{ kind: "bot", name: "<i>Ann's", text: "// newer" }]);

  await visit.click("Delete");
  await visit.click("Delete", visit.page.getByRole("dialog"));
  await visit.sees("function move(state) {");
});

test("letters typed in the editor are not the page's keys", async () => {
  const visit = await openLab(browser, "#/lab/expanse");
  await visit.sees(visit.page.locator(".board canvas"));
  await write(visit, "// ");
  await visit.press("m", "z");
  expect(await editorOf(visit).innerText()).toBe("// mz");
  await visit.sees(visit.page.getByRole("button", { name: "Sound on, off", pressed: true }));
});

test("where storage is blocked the lab says so, and still runs", async () => {
  const init = () =>
    void (IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    });
  const visit = await openLab(browser, "#/lab", { init });
  await write(visit, "const move = () => 'up'");
  await visit.sees("Not saved");
  await visit.click("One step");
  await visit.eventually(async () => (await visit.state()).heading).toBe("up");
});
