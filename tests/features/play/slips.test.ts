import { expect, test } from "vitest";
import { KEYS, newVisit, PHONE, useBrowser } from "../../support/browser.ts";
import { crash, SMALL, stored, wallsAt } from "../../support/device.ts";
import { greedyInput } from "../../support/players.ts";

const browser = useBrowser();

test("Restart and Stop can be undone for a few seconds, by touch, mouse and key", async () => {
  const visit = await browser.open("#/play/classic?level=1", PHONE);
  const { page } = visit;
  const undo = page.getByRole("button", { name: "Back to last game" });
  await visit.press("ArrowUp", "ArrowLeft", "ArrowLeft");
  const paused = { ...await visit.state(), phase: "paused" };

  for (
    const [slip, takeBack] of [
      [() => page.getByRole("button", { name: "Restart" }).tap(), () => undo.tap()],
      [() => visit.click("Stop"), () => undo.click()],
      [() => visit.press("KeyR", "ArrowDown"), () => visit.press("KeyU")],
    ]
  ) {
    await slip();
    await visit.sees(undo);
    await takeBack();
    await visit.eventually(() => visit.state()).toEqual(paused);
    await stored(visit, "unfinished").toMatchObject([{ replay: { steps: 3 } }]);
  }

  await visit.press("KeyR");
  await visit.sees(undo);
  await page.clock.fastForward(8000);
  await visit.eventually(() => undo.count()).toBe(0);
  await visit.press("KeyU");
  expect(await visit.state()).toMatchObject({ phase: "ready", step: 0 });
});

test("a best passed in play outlasts a reload and leaving", async () => {
  const visit = await browser.open(`${wallsAt(1)}&seed=1`, SMALL);
  visit.page.on("dialog", (dialog) => dialog.accept());
  const best = await crash(visit);
  await visit.click("Play again");
  await stored(visit, "scores").toHaveLength(1);
  let state;
  while ((state = await visit.state()).score <= best + 1) {
    await visit.press(KEYS[greedyInput(state)]);
  }
  const scores = (rows) => rows.map(({ score }) => score.score).sort((a, b) => a - b);
  await stored(visit, "scores").toSatisfy((rows) => scores(rows)[1] > best);

  await visit.press("Escape");
  await stored(visit, "unfinished").toMatchObject([{ replay: { score: state.score } }]);
  await visit.page.reload();
  await visit.reaches("paused");
  await visit.click("All games");
  await visit.sees(`The score of ${state.score} is kept.`);
  await visit.click("Leave");
  await stored(visit, "unfinished").toEqual([]);
  await stored(visit, "scores").toSatisfy((rows) => `${scores(rows)}` === `${best},${state.score}`);
});

test("a race keeps its ghost through a slip and the home screen, and outlasts the ghost", async () => {
  const visit = await browser.open(wallsAt(1), SMALL);
  await crash(visit);
  await (await visit.sees(visit.page.locator('.result a[href^="#/race/"]'))).click();
  await visit.sees(visit.page.locator(".ghost-chip"));
  await visit.reaches("ready");
  await visit.press("ArrowUp", "KeyR", "KeyU");
  await visit.reaches("paused");
  await visit.sees(visit.page.locator(".ghost-chip .gap"));
  await stored(visit, "unfinished").toHaveLength(1);

  async function resumeFromHome() {
    const next = await newVisit(visit.page.context(), visit.url);
    await next.go("#/");
    await next.click("Resume");
    await next.eventually(() => next.state()).toMatchObject({ phase: "paused", step: 1 });
    return next;
  }
  const second = await resumeFromHome();
  await second.sees(second.page.locator(".ghost-chip"));

  await second.page.evaluate(() =>
    new Promise((done) => {
      indexedDB.open("coil").onsuccess = ({ target: { result } }) =>
        result.transaction("replays", "readwrite").objectStore("replays").clear().onsuccess = done;
    })
  );
  expect((await resumeFromHome()).page.url()).toContain("#/play/classic");
});

test("no control of the play screen drops the focus when it goes", async () => {
  const visit = await browser.open(wallsAt(1), SMALL);
  await visit.press("ArrowUp", "Escape");
  await stored(visit, "unfinished").toHaveLength(1);
  const next = await newVisit(visit.page.context(), visit.url);
  await next.go(wallsAt(1));

  async function use(tab, name) {
    await (await tab.sees(tab.page.getByRole("button", { name }))).press("Enter");
    await tab.eventually(() => tab.page.evaluate(() => !!document.activeElement.closest("main")))
      .toBe(true);
  }
  await use(next, "Discard");
  await next.eventually(() => next.page.locator(".resume-offer").count()).toBe(0);
  expect(await next.page.locator(".dock:focus").count()).toBe(1);
  for (const name of ["Stop", "Back to last game", "Resume", "Help", "Close"]) {
    await use(visit, name);
  }
});
