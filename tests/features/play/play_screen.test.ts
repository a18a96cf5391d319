import { describe, expect, test } from "vitest";
import { PHONE, useBrowser } from "../../support/browser.ts";

const browser = useBrowser();
const GAME = "#/play/classic?level=6&walls=false&seed=1";
const COUNTDOWN_MS = 930;

async function playing(settings) {
  const visit = await browser.open(GAME, settings);
  await visit.press("Enter");
  return visit;
}

test("every way to pause stops the game and its steering; a countdown resumes it", async () => {
  const visit = await playing();
  for (const key of ["Enter", "KeyP", "Numpad5", "Escape"]) {
    await visit.press(key);
    const paused = await visit.state();
    await visit.press("ArrowUp");
    await visit.page.clock.fastForward(200);
    expect(await visit.state()).toEqual({ ...paused, phase: "paused" });
    await visit.sees("Paused");
    await visit.press("KeyP");
    await visit.sees(visit.page.getByRole("timer"));
    await visit.page.clock.fastForward(COUNTDOWN_MS);
    await visit.reaches("playing");
  }
});

test("help and the scores pause the game, and give the keys back when closed", async () => {
  const visit = await playing();
  await visit.click("Help");
  await visit.sees("How to play Classic");
  expect((await visit.state()).phase).toBe("paused");
  await visit.press("Escape");
  await visit.click("Resume");
  await visit.wait(COUNTDOWN_MS);
  await visit.press("ArrowUp");
  expect(await visit.state()).toMatchObject({ phase: "playing", heading: "up" });
  await visit.click("Scores");
  expect((await visit.state()).phase).toBe("paused");
});

test("a click outside closes a dialog, but not a selection that is dragged there", async () => {
  const visit = await browser.open("#/play/classic");
  const { page } = visit;
  await visit.click("Help");
  await (await visit.sees(page.getByRole("dialog").getByRole("heading"))).hover();
  await page.mouse.down();
  await page.mouse.move(2, 2);
  await page.mouse.up();
  await visit.wait(50);
  expect(await page.getByRole("dialog").count()).toBe(1);
  await page.mouse.click(2, 2);
  await visit.eventually(() => page.getByRole("dialog").count()).toBe(0);
});

test("losing the focus pauses", async () => {
  const visit = await playing();
  await visit.page.evaluate(() => {
    document.body.append(document.createElement("iframe"));
    document.querySelector("iframe").contentWindow.focus();
  });
  await visit.reaches("paused");
});

test("Stop records nothing; a restart keeps a chosen seed, and otherwise draws another", async () => {
  const visit = await browser.open(GAME);
  const start = await visit.state();
  await visit.press("ArrowUp");
  await visit.click("Stop");
  await visit.eventually(() => visit.state()).toEqual(start);
  await visit.sees("No scores yet");

  await visit.go("#/play/classic");
  const { items } = await visit.state();
  await visit.press("KeyR");
  expect((await visit.state()).items).not.toEqual(items);
});

test("game keys do not scroll; Tab, F5 and Ctrl shortcuts are left to the browser", async () => {
  const visit = await playing();
  await visit.page.evaluate(() => {
    globalThis.taken = [];
    addEventListener("keydown", (event) => {
      if (event.defaultPrevented) taken.push(event.code);
      event.preventDefault();
    });
  });
  await visit.press("ArrowDown", "Space", "Tab", "F5", "Control+KeyR", "Control+KeyS");
  expect(await visit.page.evaluate(() => taken)).toEqual(["ArrowDown", "Space"]);
  expect((await visit.state()).step).toBe(1);
});

test("on a French keyboard the keys in those places steer, and help shows their letters", async () => {
  const visit = await browser.open(GAME, { init: "delete Navigator.prototype.keyboard" });
  const cdp = await visit.page.context().newCDPSession(visit.page);
  for (const [code, key] of [["KeyW", "z"], ["KeyA", "q"]]) {
    await cdp.send("Input.dispatchKeyEvent", { type: "keyDown", code, key });
  }
  expect((await visit.state()).body[0]).toEqual([10, 9]);
  await visit.click("Help");
  await visit.eventually(() => visit.page.locator(".key-list dd").allTextContents())
    .toEqual(expect.arrayContaining(["↑ZNum 8", "←QNum 4"]));
});

test("swipes steer and chain, and the page neither scrolls nor reloads", async () => {
  const visit = await browser.open(GAME, PHONE);
  await visit.page.evaluate(() => globalThis.samePage = true);
  // The board is turned, so these are down and left in the rules.
  await visit.swipe([300, 190], [270, 190], [230, 190], [230, 150]);
  expect((await visit.state()).body.slice(0, 3)).toEqual([[10, 0], [11, 0], [11, 10]]);
  expect(await visit.page.evaluate(() => [samePage, scrollY])).toEqual([true, 0]);
});

describe("leaving", () => {
  test("back, forward and reload work when no game is in progress", async () => {
    const visit = await browser.open("");
    await visit.click("Play Classic");
    await visit.reaches("ready");
    await visit.page.goBack();
    await visit.sees("Nine levels");
    expect(await visit.state()).toBeNull();
    await visit.page.goForward();
    await visit.reaches("ready");
    await visit.page.reload();
    await visit.reaches("ready");
  });

  test("a game in progress pauses and asks, and the default is to stay", async () => {
    const visit = await browser.open("");
    await visit.go(GAME);
    await visit.press("ArrowUp");
    await visit.page.evaluate(() => history.back());
    await visit.sees("Leave this game?");
    await visit.press("Enter");
    await visit.eventually(() => visit.page.url()).toContain(GAME);
    expect(await visit.state()).toMatchObject({ phase: "paused", heading: "up" });

    await visit.click("All games");
    await visit.click("Leave");
    await visit.sees("Nine levels");
  });

  test("staying undoes every change of address made while it asked", async () => {
    const visit = await playing();
    for (const mode of ["rush", "orbs"]) {
      await visit.page.evaluate((mode) => location.hash = `#/play/${mode}`, mode);
      await visit.sees("Leave this game?");
    }
    await visit.click("Stay");
    await visit.eventually(() => visit.page.url()).toContain(GAME);
  });

  test("closing the page asks too, also in the way that older browsers need", async () => {
    const visit = await playing();
    await visit.page.evaluate(() =>
      addEventListener("beforeunload", (event) => globalThis.answer = event.returnValue)
    );
    const asked = visit.page.waitForEvent("dialog");
    await visit.page.close({ runBeforeUnload: true });
    expect((await asked).type()).toBe("beforeunload");
    await (await asked).dismiss();
    expect(await visit.page.evaluate(() => answer)).toBeTruthy();
    expect((await visit.state()).phase).toBe("paused");
  });
});

describe("problems", () => {
  test("a bad address names what is allowed, and stays text", async () => {
    const visit = await browser.open("");
    for (
      const [hash, message] of [
        ["#/play/snek", 'Game: "snek" is not allowed; it must be classic, orbs'],
        ["#/play/classic?level=12", /^Level: 12 is not allowed; it must be 1 to 9\.$/],
        ["#/watch/sandbox?ms=0", "Step time in ms: 0 is not allowed"],
        ["#/play/classic?walls=<b>", 'Edges: "<b>" is not allowed; it must be true or false.'],
        ["#/play/classic?seed=-1", "Seed: -1 is not allowed; it must be 0 to 4,294,967,295."],
        ["#/nowhere", 'Page: "nowhere" is not allowed'],
      ]
    ) {
      await visit.page.goto(visit.url + hash);
      await visit.sees(message);
    }
    await visit.click("All games");
    await visit.sees("Nine levels");
  });

  test("a browser without Wasm is told so", async () => {
    const visit = await browser.open(undefined, { init: "delete globalThis.WebAssembly" });
    await visit.page.goto(visit.url + GAME);
    await visit.sees("Coil needs WebAssembly");
  });

  test("a browser without vector instructions gets the scalar core", async () => {
    const visit = await browser.open(GAME, { init: "WebAssembly.validate = () => false" });
    const cores = (await visit.page.requests()).map((request) => request.url()).filter((url) =>
      url.endsWith(".wasm")
    );
    expect(cores).toEqual([expect.stringContaining("core.scalar")]);
  });
});
