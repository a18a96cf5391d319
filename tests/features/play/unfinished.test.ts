import { expect, test } from "vitest";
import { verifyReplay } from "../../../web/engine/mod.ts";
import { newVisit, useBrowser } from "../../support/browser.ts";
import { crash, SMALL, stored, wallsAt } from "../../support/device.ts";

const browser = useBrowser();

async function pausedGame(hash, settings = {}) {
  const visit = await browser.open(hash, { ...SMALL, ...settings });
  visit.page.on("dialog", (dialog) => dialog.accept());
  await visit.press("ArrowUp", "Escape");
  await stored(visit, "unfinished").toHaveLength(1);
  return visit;
}

async function finish(visit) {
  await visit.press("Enter");
  await visit.wait(910);
  await crash(visit);
}

test("a reload in full play comes back paused on the same step, and the game keeps its marks", async () => {
  const visit = await pausedGame(`${wallsAt(1)}&seed=3`);
  await visit.press("Enter");
  await visit.wait(910);
  await visit.press("ArrowRight", "ArrowRight");
  const before = await visit.state();
  await visit.page.reload();
  await visit.eventually(() => visit.state()).toEqual({ ...before, phase: "paused" });

  await finish(visit);
  await stored(visit, "unfinished").toEqual([]);
  let replay;
  await stored(visit, "replays").toSatisfy(([kept]) => replay = kept);
  expect(replay).toMatchObject({ seed: 3, marks: ["chosen-seed"] });
  expect(await verifyReplay(replay)).toMatchObject({ cause: "wall" });
});

test("a practice game is still practice after a reload at full speed", async () => {
  const visit = await pausedGame(wallsAt(1), {
    init: () => localStorage.setItem("coil.1.speed", localStorage.length > 0 ? "1" : "0.5"),
  });
  await visit.page.reload();
  await visit.reaches("paused");
  await finish(visit);
  await stored(visit, "scores").toMatchObject([{ score: { marks: ["practice"] } }]);
  expect(await visit.page.getByText("in your top ten").count()).toBe(0);
});

test("a tab that is killed loses at most two seconds", async () => {
  const visit = await browser.open("#/play/classic?level=1&seed=1", SMALL);
  await visit.press("Enter");
  await visit.wait(2100);
  let step;
  await stored(visit, "unfinished").toSatisfy(([game]) => (step = game.replay.steps) >= 9);
  const cdp = await visit.page.context().newCDPSession(visit.page);
  // A crashed page never answers.
  cdp.send("Page.crash").catch(() => {});
  await visit.page.waitForEvent("crash");
  await visit.page.close();

  const next = await newVisit(visit.page.context(), visit.url);
  await next.go("#/play/classic?level=1&seed=1");
  await next.click("Resume");
  await next.eventually(() => next.state()).toMatchObject({ step, phase: "paused" });
});

test("stop, restart and leaving each discard the game", async () => {
  const visit = await pausedGame(wallsAt(1));
  for (const buttons of [["Stop"], ["Restart"], ["All games", "Leave"]]) {
    await visit.press("ArrowUp", "Escape");
    await stored(visit, "unfinished").toHaveLength(1);
    for (const button of buttons) await visit.click(button);
    await stored(visit, "unfinished").toEqual([]);
  }
  await stored(visit, "scores").toEqual([]);
});

async function resumeInSecondTab(first) {
  const second = await newVisit(first.page.context(), first.url);
  await second.go(wallsAt(1));
  await second.click("Resume");
  await second.reaches("paused");
  return second;
}

test("a game resumed in a second tab leaves the first", async () => {
  const first = await pausedGame(wallsAt(1));
  const second = await resumeInSecondTab(first);
  await first.sees("Your game goes on in another tab");
  expect(await first.state()).toMatchObject({ phase: "ready", step: 0 });
  await stored(second, "unfinished").toMatchObject([{ replay: { steps: 1 } }]);
});

test("even if the tabs cannot hear each other, one game gets one score", async () => {
  const first = await pausedGame(wallsAt(1), { init: () => delete globalThis.BroadcastChannel });
  const second = await resumeInSecondTab(first);
  await finish(second);
  await second.sees("Number 1 in your top ten");
  await finish(first);
  await first.sees("already finished in another tab");
  await stored(first, "scores").toHaveLength(1);
  await stored(first, "unfinished").toEqual([]);
});

test("a game that does not play back the same is refused, and the screen still plays", async () => {
  const visit = await pausedGame(wallsAt(1));
  const second = await newVisit(visit.page.context(), visit.url);
  await second.page.addInitScript(() => {
    const read = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "result").get;
    Object.defineProperty(IDBRequest.prototype, "result", {
      get() {
        const result = read.call(this);
        if (result?.[0]?.replay) result[0].replay.hash = "0".repeat(16);
        return result;
      },
    });
  });
  await second.go(wallsAt(1));
  await second.click("Resume");
  await second.sees("That game cannot be resumed");
  await second.press("ArrowUp");
  expect(await second.state()).toMatchObject({ phase: "playing", step: 1 });
});
